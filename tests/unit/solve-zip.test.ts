import { describe, expect, test } from 'vitest';
import { solve } from '../../engine';
import { EXAMPLE } from '../../engine/doors/kinds';
import { formatPath } from '../../engine/api/answer';
import { HOPELESS, ONE_PATH, seeded, solvableZip, TWO_PATHS, zip } from '../support/boards';

test('a wall under the first cell leaves one of the two 3x3 paths', () => {
  expect(solve(TWO_PATHS)).toMatchObject({ status: 'multiple', solutions: { length: 2 } });
  const { status, solutions } = solve(ONE_PATH);
  expect(status).toBe('unique');
  expect(formatPath(ONE_PATH, solutions[0][0]).split('\n')[0]).toBe('→→↓←←↓→→');
  expect(formatPath(ONE_PATH, solutions[0][0])).toBe('→→↓←←↓→→\n\n1 2 3\n6 5 4\n7 8 9');
});

test('the example has one path', () => expect(solve(EXAMPLE).status).toBe('unique'));

describe('pre-checks answer without searching', () => {
  test.each([
    ['checkerboard', zip(8, 8, [0, 63]), [0, 63]],
    ['checkerboard', zip(3, 3, [0, 1]), [1]],
    ['checkerboard', zip(3, 3, [1, 3]), [1, 3]],
    ['dead-end', zip(3, 3, [0, 8], [[1, 2]]), [2]],
    [
      'dead-end',
      zip(
        3,
        3,
        [0, 8],
        [
          [0, 1],
          [3, 0],
        ],
      ),
      [0],
    ],
    [
      'walled-off',
      zip(
        2,
        4,
        [0, 4],
        [
          [1, 2],
          [5, 6],
        ],
      ),
      [2, 3, 6, 7],
    ],
  ])('no path: %s', (code, puzzle, cells) => {
    expect(solve(puzzle)).toMatchObject({
      status: 'none',
      nodes: 0,
      solutions: [],
      reason: { code, cells },
    });
  });

  test.each([
    ['size', zip(1, 5, [0, 4])],
    ['size', zip(21, 5, [0, 4])],
    ['size', zip(2.5, 4, [0, 4])],
    ['too-few-numbers', zip(3, 3, [0])],
    ['shared-cell', zip(3, 3, [0, 4, 0])],
    ['off-board', zip(3, 3, [0, 9])],
    ['off-board', zip(3, 3, [0, null])],
    ['bad-wall', zip(3, 3, [0, 8], [[2, 3]])],
    ['bad-wall', zip(3, 3, [0, 8], [null])],
    ['malformed', { kind: 'zip', rows: 3, cols: 3 }],
    ['unknown-kind', { kind: 'toString' }],
    ['unknown-kind', null],
  ])('invalid: %s', (code, puzzle) => {
    expect(solve(puzzle)).toMatchObject({ status: 'invalid', nodes: 0, reason: { code } });
  });
});

describe('the node limit', () => {
  test('stops a hopeless board with a time-out message', () => {
    const result = solve(HOPELESS, { nodeLimit: 500 });
    expect(result).toMatchObject({ status: 'limit', nodes: 500, solutions: [] });
    expect(result.reason.message).toMatch(/timed out/);
  });

  test('never gives a wrong answer, wherever it falls', () => {
    const below = seeded(4);
    const seen = new Set();
    for (let round = 0; round < 40; round++) {
      const puzzle = solvableZip(below, { rows: 6, cols: 6 }, 7);
      const full = solve(puzzle);
      for (let nodeLimit = 0; nodeLimit < full.nodes; nodeLimit++) {
        const { status, solutions } = solve(puzzle, { nodeLimit });
        expect(solutions).toEqual({ limit: [], unproved: [full.solutions[0]] }[status]);
        seen.add(status);
      }
      expect(solve(puzzle, { nodeLimit: full.nodes })).toEqual(full);
    }
    expect(seen).toEqual(new Set(['limit', 'unproved']));
  });
});
