import { expect, test } from 'vitest';
import { entriesOf, section } from '../support/booklets';

/** A Numberlink's eight views, each as a grid lettered in reading order. It shares nothing with `symmetryKey`. */
function viewsOf({ rows, cols, pairs }) {
  let grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) =>
      pairs.findIndex((pair) => pair.includes(row * cols + col)),
    ),
  );
  return [0, 1, 2, 3].flatMap(() => {
    grid = grid[0].map((_, col) => grid.map((row) => row[col]).reverse());
    return [grid, grid.toReversed()].map((view) =>
      view
        .flat()
        .map((label, _, all) => (label < 0 ? '.' : all.indexOf(label)))
        .join(),
    );
  });
}

test('no two puzzles are the same, turned or mirrored, even on the smallest board and across sections', async () => {
  const entries = await entriesOf('', section('numberlink', 5, 60), section('numberlink', 5, 40));
  expect(new Set(entries.map(({ puzzle }) => viewsOf(puzzle).sort()[0])).size).toBe(100);
});
