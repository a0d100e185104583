import { edgeKey } from '../../core/geometry';
import { Budget } from '../../search/search';
import type { ZipPuzzle } from './puzzle';
import { countPaths } from './solve';
import { singleChanges, type Fix } from './slips';
import { symmetriesOf } from './symmetry';

const OFFERED = 5;
const NODES_PER_BOARD = 400;
/** The whole allowance. Setting up a board costs one for each cell, and a decision about four. */
const WORK_LIMIT = 150_000;
const MOST_BOARDS = 4000;

/** The likeliest single changes that leave a board with exactly one path. */
export function suggestFixes(puzzle: ZipPuzzle): Fix[] {
  const candidates: { fix: Fix; oddness: number }[] = [];
  for (const fix of singleChanges(puzzle)) {
    if (candidates.push({ fix, oddness: fix.rarity + untidiness(fix.puzzle) }) === MOST_BOARDS)
      break;
  }

  const fixes: Fix[] = [];
  let work = 0;
  for (const { fix } of candidates.sort((a, b) => a.oddness - b.oddness)) {
    const budget = new Budget(NODES_PER_BOARD);
    if (countPaths(fix.puzzle, budget) === 1) fixes.push(fix);
    work += 4 * budget.spent + puzzle.rows * puzzle.cols;
    if (fixes.length === OFFERED || work > WORK_LIMIT) break;
  }
  return fixes;
}

/** Setters like symmetry, so the board that was meant is likely the one with fewest odd clues out. */
function untidiness({ numbers, walls, ...size }: ZipPuzzle): number {
  const numbered = new Set(numbers);
  const walled = new Set(walls.map(edgeKey));
  const symmetries = symmetriesOf(size);
  const oddNumbers = symmetries.map(
    (map) => numbers.filter((cell) => !numbered.has(map(cell))).length,
  );
  const oddWalls = symmetries.map(
    (map) => walls.filter(([a, b]) => !walled.has(edgeKey([map(a), map(b)]))).length,
  );
  return Math.min(...oddNumbers) + Math.min(...oddWalls);
}
