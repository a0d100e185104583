import { validateSize } from '../../core/validate';
import { gridOf } from '../../search/grid';
import { Budget } from '../../search/search';
import { precheckZip } from './precheck';
import { pathFromOne, validateZip, ZIP_SIZING, type ZipPuzzle } from './puzzle';
import { findPaths } from './solve';

/** Several times what any daily takes, and little to lose on a board that takes more. */
const MOST_DECISIONS = 200;

/** What `solve` gives for a Zip that is quickly proved to have one path, and otherwise nothing. */
export function solveQuickly(puzzle: ZipPuzzle) {
  if (validateSize(ZIP_SIZING, puzzle) ?? validateZip(puzzle) ?? precheckZip(puzzle))
    return undefined;
  const budget = new Budget(MOST_DECISIONS);
  const { found, cutShort } = findPaths(puzzle, budget);
  if (cutShort || found.length !== 1) return undefined;
  const grid = gridOf(puzzle);
  const lines = found[0]!.map((edge) => grid.cellsOf(edge));
  const solutions = [[pathFromOne(puzzle, lines)]];
  return { status: 'unique' as const, solutions, nodes: budget.spent };
}
