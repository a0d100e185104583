import { allCells, shadeOf } from '../../core/geometry';
import type { Cell } from '../../core/puzzle';
import type { EdgeId } from '../../search/grid';
import { UNNAMED } from '../../search/rule';
import { Budget } from '../../search/search';
import { findSolutions, type Question, type Solutions } from '../../search/solutions';
import { precheckZip } from './precheck';
import type { ZipPuzzle } from './puzzle';
import { zipRules } from './rules';

const FIRST_SHARE = 200;
const SHARE_GROWTH = 6;

export function findPaths(puzzle: ZipPuzzle, budget: Budget, question?: Question): Solutions {
  return puzzle.openEnd
    ? tryEachEnd(puzzle, budget, question)
    : findSolutions(zipRules(puzzle), budget, question);
}

/** How many paths a board has, up to two. Gives nothing if the budget runs out first. */
export function countPaths(puzzle: ZipPuzzle, budget: Budget): number | undefined {
  if (precheckZip(puzzle)) return 0;
  const { found, cutShort } = findPaths(puzzle, budget);
  return cutShort ? undefined : found.length;
}

/** The cells where an open end could lie. Each move changes colour, so they are all of one. */
export function possibleEnds(puzzle: ZipPuzzle): Cell[] {
  const shade = (shadeOf(puzzle, puzzle.numbers[0]!) + puzzle.rows * puzzle.cols - 1) % 2;
  const passed = new Set(puzzle.numbers.slice(0, -1));
  return allCells(puzzle).filter((cell) => shadeOf(puzzle, cell) === shade && !passed.has(cell));
}

/**
 * An open end is one more number in an unknown cell, and the search is far stronger when it knows
 * both ends. The cells take turns, so that a hard one cannot use up the budget before an easy one.
 */
function tryEachEnd(puzzle: ZipPuzzle, budget: Budget, question: Question = {}): Solutions {
  const { wanted = 2 } = question;
  const foundByEnd = new Map<Cell, EdgeId[][]>();
  const found = () => [...foundByEnd.values()].flat().slice(0, wanted);
  const unsettled = new Set(possibleEnds(puzzle));

  for (let share = FIRST_SHARE; unsettled.size > 0; share *= SHARE_GROWTH) {
    for (const end of unsettled) {
      const closed = {
        ...puzzle,
        openEnd: undefined,
        numbers: [...new Set([...puzzle.numbers, end])],
      };
      if (precheckZip(closed)) {
        unsettled.delete(end);
        continue;
      }
      const turn = new Budget(Math.min(share, budget.limit - budget.spent));
      const outcome = findSolutions(zipRules(closed), turn, question);
      budget.spent += turn.spent;
      if (outcome.found.length > 0) foundByEnd.set(end, outcome.found);
      if (found().length === wanted) return { found: found(), cutShort: false };
      if (!outcome.cutShort) unsettled.delete(end);
      else if (budget.spent >= budget.limit) return { found: found(), cutShort: true };
    }
  }
  return { found: found(), cutShort: false, failure: foundByEnd.size > 0 ? undefined : UNNAMED };
}
