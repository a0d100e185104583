import { cellAt, tidyEdges } from '../../../core/geometry';
import type { Edge, Size } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import type { Symmetry } from '../symmetry';

/** A run of walls along the grid lines, perhaps with a bend, and its images under a symmetry. */
export function wallFigure(size: Size, symmetry: Symmetry, random: Random): Edge[] {
  const longest = Math.min(size.rows, size.cols) >> 1;
  let [row, col] = [1 + random.below(size.rows - 1), 1 + random.below(size.cols - 1)];
  let [down, across] = random.pick([
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ] as [number, number][]);
  const run: Edge[] = [];
  for (let stretches = 1 + random.below(3); stretches > 0; stretches--) {
    for (let left = 1 + random.below(longest); left > 0; left--) {
      const wall = wallAlong(
        size,
        Math.min(row, row + down),
        Math.min(col, col + across),
        down !== 0,
      );
      if (!wall) break;
      run.push(wall);
      [row, col] = [row + down, col + across];
    }
    [down, across] = random.below(2) === 0 ? [across, -down] : [-across, down];
  }
  if (tidyEdges(run).length < 2) return [];

  const images = [run];
  // Four applications bring any symmetry of a rectangle back to the start.
  while (images.length < 4) images.push(images.at(-1)!.map(([a, b]) => [symmetry(a), symmetry(b)]));
  return tidyEdges(images.flat());
}

/** The wall on the left of a cell, or above it, unless that is the board's rim. */
function wallAlong(size: Size, row: number, col: number, upright: boolean): Edge | undefined {
  const before = upright ? cellAt(size, row, col - 1) : cellAt(size, row - 1, col);
  const after = cellAt(size, row, col);
  return before === undefined || after === undefined ? undefined : [before, after];
}
