import {
  allCells,
  colOf,
  directionOf,
  edgeKey,
  neighbours,
  rowOf,
  tidyEdges,
  withoutEdges,
} from '../../core/geometry';
import type { Cell, Edge, Size } from '../../core/puzzle';
import { formatPlace, placeOf } from '../../core/words';
import { Budget } from '../../search/search';
import type { Fix } from '../kind';
import type { ZipPuzzle } from './puzzle';
import { countPaths } from './solve';
import { symmetriesOf } from './symmetry';

const OFFERED = 5;
const NODES_PER_BOARD = 400;
/** The whole allowance. Setting up a board costs one for each cell, and a decision about four. */
const WORK_LIMIT = 150_000;
const MOST_BOARDS = 4000;

/** The likeliest single changes that leave a board with exactly one path. */
export function suggestFixes(puzzle: ZipPuzzle): ZipFix[] {
  const candidates: { fix: ZipFix; unlikeliness: number }[] = [];
  for (const fix of singleChanges(puzzle)) {
    if (candidates.push({ fix, unlikeliness: fix.rarity + asymmetry(fix.puzzle) }) === MOST_BOARDS)
      break;
  }

  const fixes: ZipFix[] = [];
  let work = 0;
  for (const { fix } of candidates.sort((a, b) => a.unlikeliness - b.unlikeliness)) {
    const budget = new Budget(NODES_PER_BOARD);
    if (countPaths(fix.puzzle, budget) === 1) fixes.push(fix);
    work += 4 * budget.spent + puzzle.rows * puzzle.cols;
    if (fixes.length === OFFERED || work > WORK_LIMIT) break;
  }
  return fixes;
}

/** Setters like symmetry, so the board that was meant is likely the one with fewest odd clues out. */
function asymmetry({ numbers, walls, ...size }: ZipPuzzle): number {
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

type ZipFix = Fix<ZipPuzzle> & {
  /** How unusual a slip it would undo: 0 is the commonest. */
  rarity: number;
};

/** Every board that is one slip away. Numbers and walls move by at most a cell. */
function* singleChanges(puzzle: ZipPuzzle): Generator<ZipFix> {
  yield* wallChanges(puzzle);
  yield* numberChanges(puzzle);
}

function* wallChanges(puzzle: ZipPuzzle): Generator<ZipFix> {
  const walls = tidyEdges(puzzle.walls);
  const edges = allCells(puzzle).flatMap((cell) =>
    neighbours(puzzle, cell).map((other): Edge => [cell, other]),
  );
  const open = withoutEdges(tidyEdges(edges), walls);
  const where = (wall: Edge) =>
    `${directionOf(wall) === 'right' ? 'right of' : 'below'} ${formatPlace(placeOf(puzzle, wall[0]))}`;
  const fix = (changed: Edge[], description: string, cells: Cell[], rarity: number) => ({
    puzzle: { ...puzzle, walls: tidyEdges(changed) },
    description,
    cells: [...new Set(cells)],
    rarity,
  });

  for (const wall of walls) {
    const rest = withoutEdges(walls, [wall]);
    yield fix(rest, `Remove the wall ${where(wall)}`, wall, 1);
    for (const target of open.filter((edge) => halfCellsApart(puzzle, wall, edge) <= 2)) {
      yield fix(
        [...rest, target],
        `Move the wall ${where(wall)} to ${where(target)}`,
        [...wall, ...target],
        0,
      );
    }
  }
  for (const edge of open) yield fix([...walls, edge], `Add a wall ${where(edge)}`, edge, 0);
}

function* numberChanges(puzzle: ZipPuzzle): Generator<ZipFix> {
  const { numbers } = puzzle;
  for (const [index, cell] of numbers.entries()) {
    for (const target of neighbours(puzzle, cell).filter((other) => !numbers.includes(other))) {
      const description = `Move the ${index + 1} ${directionOf([cell, target])} a cell`;
      yield {
        puzzle: { ...puzzle, numbers: numbers.with(index, target) },
        description,
        cells: [cell, target],
        rarity: 0,
      };
    }
  }
  // Nearest numbers first, so that a work limit cuts off the least likely swaps.
  for (let gap = 1; gap < numbers.length; gap++) {
    for (let low = 0, high = gap; high < numbers.length; low++, high++) {
      const swapped = numbers.with(low, numbers[high]!).with(high, numbers[low]!);
      const cells = [numbers[low]!, numbers[high]!];
      yield {
        puzzle: { ...puzzle, numbers: swapped },
        description: `Swap the ${low + 1} and the ${high + 1}`,
        cells,
        rarity: gap === 1 ? 1 : 2,
      };
    }
  }
}

/** The distance between two edges' midpoints. */
function halfCellsApart(size: Size, a: Edge, b: Edge): number {
  const along = (of: typeof rowOf) =>
    Math.abs(of(size, a[0]) + of(size, a[1]) - of(size, b[0]) - of(size, b[1]));
  return along(rowOf) + along(colOf);
}
