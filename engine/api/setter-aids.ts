import { withoutEdges } from '../core/geometry';
import type { Cell, Edge } from '../core/puzzle';
import { heavyKindOf } from '../kinds/heavy';
import type { Puzzle } from '../kinds/light';
import { cross, gridOf } from '../search/grid';
import { Budget, findSolutions } from '../search/search';
import { edgesOfSolution } from './game';
import { solve, solveSoon } from './solve';

/** What a setter wants to know of a board. Each result is proved, and `isComplete` says that there is no more. */

/** In decisions of the search: a few seconds for a whole board, of which no one question takes much. */
const [BOARD_BUDGET, QUESTION_BUDGET] = [60_000, 3000];

/** A decision takes longer on a board of over 100 cells, and setting up a search costs one for every ten. */
const costOf = ({ rows, cols }: Puzzle, decisions: number) =>
  decisions * Math.max(1, (rows * cols) / 100) + (rows * cols) / 10;

/** The lines that every answer has. */
export function forcedLines(puzzle: Puzzle): { lines: Edge[]; isComplete: boolean } {
  const { status, solutions } = solveSoon(puzzle);
  const [answer = []] = solutions.map((each) => edgesOfSolution(puzzle, each));
  if (status === 'unique' || answer.length === 0)
    return { lines: answer, isComplete: status !== 'limit' };

  const grid = gridOf(puzzle);
  const lines: Edge[] = [];
  let [candidates, spent, isComplete] = [answer, 0, true];
  while (candidates.length > 0 && spent < BOARD_BUDGET) {
    const [edge, ...others] = candidates as [Edge, ...Edge[]];
    const budget = new Budget(QUESTION_BUDGET);
    const { found, cutShort } = findSolutions(heavyKindOf(puzzle).rules(puzzle), budget, {
      wanted: 1,
      givens: [cross(grid.idOf(edge))],
    });
    spent += costOf(puzzle, budget.spent);
    // An answer without this line also clears every other line that it lacks.
    const lacking = found[0]
      ? withoutEdges(
          others,
          found[0].map((id) => grid.cellsOf(id)),
        )
      : [];
    candidates = withoutEdges(others, lacking);
    if (!found[0] && cutShort) isComplete = false;
    else if (!found[0]) lines.push(edge);
  }
  return { lines, isComplete: isComplete && candidates.length === 0 };
}

/** On a board with one answer: the clues and walls that could each go, and leave that answer the only one. */
export function spareClues(puzzle: Puzzle): { cells: Cell[]; walls: Edge[]; isComplete: boolean } {
  const spare = { cells: [] as Cell[], walls: [] as Edge[], isComplete: true };
  let spent = 0;
  for (const { puzzle: reduced, cells = [], wall } of heavyKindOf(puzzle).reductions(puzzle)) {
    if (spent >= BOARD_BUDGET) return { ...spare, isComplete: false };
    const { status, nodes } = solve(reduced, { nodeLimit: QUESTION_BUDGET });
    spent += costOf(puzzle, nodes);
    if (status === 'unproved' || status === 'limit') spare.isComplete = false;
    if (status !== 'unique') continue;
    spare.cells.push(...cells.filter((cell) => !spare.cells.includes(cell)));
    if (wall) spare.walls.push(wall);
  }
  return spare;
}
