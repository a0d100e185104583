import { directionOf, edgesOfPath } from '../core/geometry';
import type { AnyPuzzle, Cell, Edge } from '../core/puzzle';
import { edgeOf, Grid, isLine, line, not, type EdgeId, type Literal } from '../search/grid';
import type { RuleSet } from '../search/rules';
import { Budget, findSolutions } from '../search/search';
import { hintReason } from './reasons';
import { marksFrom } from './steps';
import { Teacher, type Hint } from './teacher';

/** Shared by all the searches that one hint makes on a board with several solutions. */
const NODE_LIMIT = 50_000;

export interface Judgement {
  /** The lines of a solution that agrees with every mark but the wrong ones. */
  solution: Set<EdgeId>;
  wrong: Literal[];
  /**
   * False if the search ran out on the first wrong mark, so that some other solution might allow
   * it.
   */
  certain: boolean;
}

/** Takes the marks in order. One is wrong if no solution has it along with those kept before it. */
export function judgeMarks(
  rules: () => RuleSet,
  marks: Literal[],
  solution: EdgeId[],
  isOnly: boolean,
  budget = new Budget(NODE_LIMIT),
): Judgement {
  const judgement: Judgement = { solution: new Set(solution), wrong: [], certain: true };
  const kept: Literal[] = [];
  const fits = (mark: Literal) => judgement.solution.has(edgeOf(mark)) === isLine(mark);
  for (const mark of marks) {
    if (!fits(mark) && !isOnly) {
      const { found, cutShort } = findSolutions(rules(), budget, {
        wanted: 1,
        givens: [...kept, mark],
      });
      if (found[0]) judgement.solution = new Set(found[0]);
      if (cutShort && judgement.wrong.length === 0) judgement.certain = false;
      // After the first wrong mark, one that the search cannot settle is left out, so that the rest
      // of the list is certain.
      if (cutShort && judgement.wrong.length > 0) continue;
    }
    (fits(mark) ? kept : judgement.wrong).push(mark);
  }
  return judgement;
}

/**
 * Explains the first wrong mark. The argument may use the marks before it, and any cross that is
 * right.
 */
export function explainMistake<P extends AnyPuzzle>(
  teacher: Teacher<P>,
  grid: Grid,
  marks: Literal[],
  path: Cell[],
  { solution, wrong, certain }: Judgement,
): Hint {
  const first = wrong[0]!;
  const earlier = marks.slice(0, marks.indexOf(first));
  const isRightCross = (mark: Literal) =>
    !isLine(mark) && !solution.has(edgeOf(mark)) && edgeOf(mark) !== edgeOf(first);
  const before = [...new Set([...earlier, ...marks.filter(isRightCross)])].filter(
    (mark) => mark !== not(first),
  );
  const turn = edgesOfPath(path).findIndex((edge) => line(grid.idOf(edge)) === first);
  const cells: Edge = turn === -1 ? grid.cellsOf(edgeOf(first)) : [path[turn]!, path[turn + 1]!];
  const move = turn === -1 ? undefined : directionOf(cells);
  const sureness = certain ? 'certain' : 'unsure';
  const reason = move
    ? hintReason(`wrong-turn/${sureness}`, { move, back: path.length - 1 - turn, cells })
    : hintReason(`mistake/${sureness}`, {
        mark: isLine(first) ? 'line' : 'cross',
        others: wrong.length - 1,
        cells,
      });
  return { ...teacher.blame(before, first, reason, move), ...marksFrom(grid, wrong) };
}
