import { edgesOfPath } from '../geometry';
import { reason, type Cell, type Edge, type Marks, type Puzzle, type Reason } from '../puzzle';
import { gridOf } from '../search/grid';
import { edgeOf, isLine, line, type Literal } from '../search/literal';
import type { Rule } from '../search/rule';
import type { Judgement } from './mistakes';
import type { Inference } from './next-step';
import { isSupposition } from './suppositions';
import { Wording } from './wording';

/** The new marks that a step proves or, for a mistake, the player's marks that are wrong. */
export interface Hint extends Marks {
  type: 'mistake' | 'deduction' | 'reveal' | 'done';
  reason: Reason;
  /** The reasons for crosses on the way, where the sentence leaves them out and they are not plain. */
  asides?: string[];
  /** For a supposition: the edge supposed, and the lines and crosses that it would lead to. */
  supposition?: Marks & { edge: Edge };
}

/** The step that a hint's sentence is about is its last one to use the deepest of these. */
const BY_DEPTH: Rule[] = [
  'full',
  'ways-out',
  'dead-end',
  'loop',
  'short-loop',
  'loop-done',
  'order',
  'mismatch',
  'white-straight',
  'black-turn',
  'black-straight',
  'white-turn',
  'early-finish',
  'pocket',
  'bottleneck',
  'checkerboard',
  'supposition',
];

function marksOf(puzzle: Puzzle, literals: Literal[]): Marks {
  const edges = (some: Literal[]) => some.map((literal) => gridOf(puzzle).cellsOf(edgeOf(literal)));
  return {
    lines: edges(literals.filter(isLine)),
    crosses: edges(literals.filter((each) => !isLine(each))),
  };
}

export function mistake(puzzle: Puzzle, lead: Cell[], { wrong, certain }: Judgement): Hint {
  const marks = marksOf(puzzle, wrong);
  const turn = edgesOfPath(lead).findIndex((edge) => line(gridOf(puzzle).idOf(edge)) === wrong[0]);
  const isWrong = certain ? 'wrong' : 'not in the answer that was found';
  if (turn === -1) {
    const message =
      wrong.length === 1
        ? `The highlighted mark is ${isWrong}.`
        : `The ${wrong.length} highlighted marks are ${isWrong}.`;
    return {
      type: 'mistake',
      ...marks,
      reason: reason('mistake', message, [...new Set([...marks.lines, ...marks.crosses].flat())]),
    };
  }
  const back = lead.length - 1 - turn;
  const move = new Wording(puzzle, lead[turn]).move(wrong[0]!);
  const message = `Going ${move} is ${isWrong}, so go back ${back} ${back === 1 ? 'cell' : 'cells'}.`;
  return {
    type: 'mistake',
    ...marks,
    reason: reason('wrong-turn', message, lead.slice(turn, turn + 2)),
  };
}

export function deduction(puzzle: Puzzle, step: Inference[], head: Cell | undefined): Hint {
  const depthOf = ({ use }: Inference) => BY_DEPTH.indexOf(use.rule);
  const key = step.reduce((deepest, each) => (depthOf(each) >= depthOf(deepest) ? each : deepest));
  const last = step.at(-1)!;
  const wording = new Wording(puzzle, viewpointOf(puzzle, last, head));
  const others = step.filter((each) => each !== key && each !== last && each.use.rule !== 'full');
  const result: Hint = {
    type: 'deduction',
    ...marksOf(
      puzzle,
      step.flatMap(({ marks }) => marks),
    ),
    reason: reason(key.use.rule, wording.sentence(key, last), [...key.use.cells]),
    asides: [...new Set(others.map(wording.aside))],
  };
  if (!isSupposition(key.use)) return result;
  const { chain } = key.use;
  return {
    ...result,
    supposition: { edge: gridOf(puzzle).cellsOf(edgeOf(chain[0]!)), ...marksOf(puzzle, chain) },
  };
}

/** A move is told from the player's end of the line if it starts there, else from the cell that forces it. */
function viewpointOf(puzzle: Puzzle, { use, marks }: Inference, head: Cell | undefined) {
  const leavesHead =
    marks.length === 1 && marksOf(puzzle, marks).lines[0]?.some((cell) => cell === head);
  return leavesHead || use.cells.length !== 1 || isSupposition(use) ? head : use.cells[0];
}

export function reveal(puzzle: Puzzle, missing: Literal[], near: Cell | undefined): Hint {
  const cellsOf = (literal: Literal) => gridOf(puzzle).cellsOf(edgeOf(literal));
  const shown =
    missing.find((literal) => near !== undefined && cellsOf(literal).includes(near)) ?? missing[0]!;
  const message = `No simple rule decides the next step, so this one is revealed: go ${new Wording(puzzle, near).move(shown)}.`;
  return {
    type: 'reveal',
    ...marksOf(puzzle, [shown]),
    reason: reason('reveal', message, cellsOf(shown)),
  };
}
