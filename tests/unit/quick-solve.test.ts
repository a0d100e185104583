import { expect, test } from 'vitest';
import { solve } from '../../engine';
import { solveQuickly } from '../../engine/doors/quick-solve';
import { HOPELESS, ONE_PATH, randomZip, seeded, solvableZip } from '../support/boards';

test('it gives just what solve does for a small board with one path, and nothing for any other', () => {
  const below = seeded(7);
  const puzzles = Array.from({ length: 400 }, (_, index) =>
    index % 2
      ? { ...randomZip(below), ...(index % 4 === 1 && { openEnd: true }) }
      : solvableZip(below, { rows: 6, cols: 6 }, 9, 8),
  );
  const statuses = puzzles.map((puzzle) => {
    const result = solve(puzzle);
    const isQuick = result.status === 'unique' && result.nodes <= 200;
    expect(solveQuickly(puzzle)).toEqual(isQuick ? result : undefined);
    return result.status;
  });
  expect(statuses).toEqual(expect.arrayContaining(['unique', 'multiple', 'none']));
});

test.each([
  ['a long search', HOPELESS],
  ['too many rows', { ...ONE_PATH, rows: 1e9 }],
  ['no list of walls', { ...ONE_PATH, walls: undefined }],
])('it leaves a board with %s to the whole engine', (_, puzzle) =>
  expect(solveQuickly(puzzle)).toBeUndefined(),
);

test('a first path that comes in time, with a second that does not, is not called the only one', () => {
  const puzzle = solvableZip(seeded(155), { rows: 14, cols: 14 }, 30, 30);
  expect(solve(puzzle, { nodeLimit: 200 }).status).toBe('unproved');
  expect(solveQuickly(puzzle)).toBeUndefined();
});
