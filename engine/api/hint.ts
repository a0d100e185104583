import {
  areEdges,
  edgeKey,
  edgesOfPath,
  joinMarks,
  NO_MARKS,
  withoutEdges,
} from '../core/geometry';
import type { Cell, Edge, Marks } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { boardReason } from '../core/reasons';
import { heavyKindOf } from '../kinds/heavy';
import { KIND_NAMES, kindOf, type Puzzle } from '../kinds/light';
import { cross, edgeOf, gridOf, isLine, line } from '../search/grid';
import { Budget } from '../search/search';
import { explainMistake, judgeMarks } from '../techniques/mistakes';
import { hintReason } from '../techniques/reasons';
import { plainHint, Teacher, type Hint } from '../techniques/teacher';
import { validate } from './check';
import { edgesOfSolution } from './game';
import { BRIEF_PROOF, solveSoon, type SolveResult } from './solve';

export interface HintOptions {
  /** Where the player draws one path from a start: answer for its head, and draw nothing else. */
  nextMove?: boolean;
  /** What `solve` gave, if the caller knows. A hint makes only a brief try at the proof itself. */
  status?: SolveResult['status'];
  /** The code of a technique to use wherever it serves. The hint may then be anywhere on the board. */
  practising?: string;
}

/** Every kind's techniques, easiest first within a kind. */
export const TECHNIQUES = KIND_NAMES.flatMap((kind) =>
  heavyKindOf({ kind }).teaching.techniques.map(({ code, name, lesson }) => ({
    code,
    kind,
    name,
    lesson,
  })),
);

/** The simplest next deduction that a person could find, in steps. Wrong marks come first. */
export function hint(puzzle: Puzzle, marks: Marks, options?: HintOptions): Hint {
  const fault = validate(puzzle) ?? validateMarks(puzzle, marks);
  if (fault) return plainHint('mistake', fault);
  const solved = solveSoon(puzzle, options?.status);
  if (!solved.solutions[0]) return plainHint('mistake', solved.reason!);
  return hintFor(judge(puzzle, marks, solved), options);
}

export type Judged = ReturnType<typeof judge>;

/** The hint for marks that have been judged. It makes no search. */
export function hintFor(judged: Judged, options?: HintOptions): Hint {
  const found = findHint(judged, options);
  const { rename } = heavyKindOf(judged.puzzle);
  if (!rename) return found;
  const renamed = <Told extends { reason: Reason }>({ reason, ...told }: Told) =>
    ({ ...told, reason: { ...reason, message: rename(judged.puzzle, reason.message) } }) as Told;
  return renamed({ ...found, steps: found.steps.map(renamed) });
}

function findHint(judged: Judged, options?: HintOptions): Hint {
  const { puzzle, marks, grid, path, made, judgement, answer } = judged;
  const teacher = new Teacher(puzzle, heavyKindOf(puzzle).teaching, answer);
  if (judgement.wrong.length > 0) return explainMistake(teacher, grid, made, path, judgement);
  if (made.filter(isLine).length === judgement.solution.size)
    return plainHint('done', hintReason('done/solved'));

  const head = path.at(-1);
  const focus = head ?? marks.lines.at(-1)?.[1];
  if (options?.practising) return teacher.practising(options.practising, made, focus);
  return options?.nextMove && head !== undefined
    ? teacher.onwardFrom(made, head)
    : teacher.anywhere(made, focus);
}

/** Sets the marks against the answer that agrees with most of them. The puzzle must have one. */
export function judge(
  puzzle: Puzzle,
  marks: Marks,
  { solutions, status }: Pick<SolveResult, 'solutions' | 'status'>,
  // Ruling out a mark can take as long as the whole proof, so without one it too gets a brief try.
  budget = status === 'unproved' ? new Budget(BRIEF_PROOF) : undefined,
) {
  const grid = gridOf(puzzle);
  const path = pathOf(puzzle, marks);
  // The player's own path goes first, so that the first wrong turn is the one blamed.
  const lines = [...edgesOfPath(path), ...marks.lines].map((edge) => line(grid.idOf(edge)));
  const made = [...new Set([...lines, ...marks.crosses.map((edge) => cross(grid.idOf(edge)))])];
  const solution = edgesOfSolution(puzzle, solutions[0]!).map((edge) => grid.idOf(edge));
  const isOnly = status === 'unique';
  const rules = () => heavyKindOf(puzzle).rules(puzzle);
  const judgement = judgeMarks(rules, made, solution, isOnly, budget);
  // The marks may have led to a second answer.
  const isPresumed =
    status === 'unproved' && solution.every((edge) => judgement.solution.has(edge));
  const answer = { lines: judgement.solution, isOnly, isPresumed };
  return { puzzle, marks, grid, path, made, judgement, answer };
}

/**
 * For a puzzle with several answers: one that continues the marks as far as any does. Where it is
 * certain that none has all the lines, `deadEnd` gives them as far as the first wrong one.
 */
export function continueMarks(
  puzzle: Puzzle,
  marks: Marks,
  status?: SolveResult['status'],
): { answer: Edge[]; deadEnd?: Edge[] } {
  const { grid, made, judgement } = judge(puzzle, marks, solveSoon(puzzle, status));
  const lines = [...judgement.solution].map((edge) => grid.cellsOf(edge));
  const answer = edgesOfSolution(puzzle, heavyKindOf(puzzle).solutionOf(puzzle, lines));
  const [wrong] = judgement.wrong;
  if (wrong === undefined || !isLine(wrong) || !judgement.certain) return { answer };
  const deadEnd = made.slice(0, made.indexOf(wrong) + 1).map((mark) => grid.cellsOf(edgeOf(mark)));
  return { answer, deadEnd };
}

/** Each hint that takes a solvable board from blank to its answer, with the marks that it was given for. */
export function* hintsThrough(
  puzzle: Puzzle,
  hintAt: (marks: Marks) => Hint | undefined = (marks) => hint(puzzle, marks),
): Generator<{ marks: Marks; hint: Hint }> {
  for (let marks = NO_MARKS; ;) {
    const next = hintAt(marks);
    if (!next || next.type === 'done' || next.type === 'mistake') return;
    yield { marks, hint: next };
    marks = joinMarks(marks, next);
  }
}

/** A hint for a player who has been shown the `proved` lines, but has not drawn them all. */
export function hintBeyond(
  puzzle: Puzzle,
  own: Marks,
  proved: Edge[],
  options?: HintOptions,
): Hint & { dropsProved?: true } {
  const further = hint(puzzle, joinMarks(own, { lines: proved, crosses: [] }), options);
  if (further.type === 'mistake' && proved.length > 0) {
    // A wrong turn is measured along the player's own path. And on a board with several answers,
    // the player may rightly leave the one that was revealed.
    const alone = hint(puzzle, own, options);
    return alone.type === 'mistake' ? alone : { ...alone, dropsProved: true };
  }
  const isAhead = withoutEdges(proved, own.lines).length > 0;
  return further.type === 'done' && isAhead ? plainHint('done', hintReason('done/shown')) : further;
}

/** Of two lines from the start, the one that was drawn first is the player's path. */
function pathOf(puzzle: Puzzle, { lines }: Marks): Cell[] {
  const distinct = new Map(lines.map((edge) => [edgeKey(edge), edge]));
  return kindOf(puzzle).playerPath?.(puzzle, [...distinct.values()]) ?? [];
}

function validateMarks(puzzle: Puzzle, marks: Marks): Reason | undefined {
  if (areEdges(puzzle, marks?.lines) && areEdges(puzzle, marks.crosses)) return undefined;
  return boardReason('bad-line/mark');
}
