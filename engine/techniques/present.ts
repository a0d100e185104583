import { edgesOfPath } from '../core/geometry';
import type { Cell, Edge, Marks, Size } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { gridOf } from '../search/grid';
import { edgeOf, isLine, line, type Literal } from '../search/literal';
import type { Judgement } from './mistakes';
import type { Inference } from './next-step';
import { hintReason } from './reasons';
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

function marksOf(size: Size, literals: Literal[]): Marks {
  const edges = (some: Literal[]) => some.map((literal) => gridOf(size).cellsOf(edgeOf(literal)));
  return {
    lines: edges(literals.filter(isLine)),
    crosses: edges(literals.filter((each) => !isLine(each))),
  };
}

export function mistake(wording: Wording, path: Cell[], { wrong, certain }: Judgement): Hint {
  const { size } = wording;
  const marks = marksOf(size, wrong);
  const turn = edgesOfPath(path).findIndex((edge) => line(gridOf(size).idOf(edge)) === wrong[0]);
  const reason =
    turn === -1
      ? hintReason('mistake', {
          count: wrong.length,
          certain,
          cells: [...new Set([...marks.lines, ...marks.crosses].flat())],
        })
      : hintReason('wrong-turn', {
          move: wording.seenFrom(path[turn]).move(wrong[0]!),
          back: path.length - 1 - turn,
          certain,
          cells: path.slice(turn, turn + 2),
        });
  return { type: 'mistake', ...marks, reason };
}

/** Its sentence is about the last inference to use its deepest rule. */
export function deduction(words: Wording, step: Inference[], head: Cell | undefined): Hint {
  const { size } = words;
  const depthOf = ({ use }: Inference) => words.depthOf(use.rule);
  const key = step.reduce((deepest, each) => (depthOf(each) >= depthOf(deepest) ? each : deepest));
  const last = step.at(-1)!;
  const wording = words.seenFrom(viewpointOf(size, last, head));
  const others = step.filter((each) => each !== key && each !== last && each.use.rule !== 'full');
  const result: Hint = {
    type: 'deduction',
    ...marksOf(
      size,
      step.flatMap(({ marks }) => marks),
    ),
    reason: wording.deduction(key, last),
    asides: [...new Set(others.map(wording.aside))],
  };
  if (!isSupposition(key.use)) return result;
  const { chain } = key.use;
  return {
    ...result,
    supposition: { edge: gridOf(size).cellsOf(edgeOf(chain[0]!)), ...marksOf(size, chain) },
  };
}

/** A move is told from the head of the player's path if it starts there, else from the cell that forces it. */
function viewpointOf(size: Size, { use, marks }: Inference, head: Cell | undefined) {
  const leavesHead =
    marks.length === 1 && marksOf(size, marks).lines[0]?.some((cell) => cell === head);
  return leavesHead || use.cells.length !== 1 || isSupposition(use) ? head : use.cells[0];
}

export function reveal(wording: Wording, missing: Literal[], near: Cell | undefined): Hint {
  const cellsOf = (literal: Literal) => gridOf(wording.size).cellsOf(edgeOf(literal));
  const shown =
    missing.find((literal) => near !== undefined && cellsOf(literal).includes(near)) ?? missing[0]!;
  const move = wording.seenFrom(near).move(shown);
  return {
    type: 'reveal',
    ...marksOf(wording.size, [shown]),
    reason: hintReason('reveal', { move, cells: cellsOf(shown) }),
  };
}
