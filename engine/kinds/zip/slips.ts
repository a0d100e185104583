import {
  allCells,
  colOf,
  directionOf,
  neighbours,
  rowOf,
  tidyEdges,
  withoutEdges,
} from '../../core/geometry';
import type { Cell, Edge, Size } from '../../core/puzzle';
import { formatPlace, placeOf } from '../../core/words';
import type { ZipPuzzle } from './puzzle';

/** One small change to a board, such as would undo a slip in entering it. */
export interface Fix {
  puzzle: ZipPuzzle;
  description: string;
  /** The cells that the change touches. */
  cells: Cell[];
  /** How unusual a slip it would undo: 0 is the commonest. */
  rarity: number;
}

/** Every board that is one slip away. Numbers and walls move by at most a cell. */
export function* singleChanges(puzzle: ZipPuzzle): Generator<Fix> {
  yield* wallChanges(puzzle);
  yield* numberChanges(puzzle);
}

function* wallChanges(puzzle: ZipPuzzle): Generator<Fix> {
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

function* numberChanges(puzzle: ZipPuzzle): Generator<Fix> {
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
