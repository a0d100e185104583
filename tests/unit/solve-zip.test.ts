import { describe, expect, test } from 'vitest';
import { check, solve } from '../../engine';
import { edgesOfPath } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/doors/daily';
import { arrowsOf, formatPath } from '../../engine/kinds/zip/arrows';
import { countByExtending } from '../bench/path-extending';
import {
  HOPELESS,
  ONE_PATH,
  randomZip,
  seeded,
  solvableZip,
  TWO_PATHS,
  zip,
} from '../support/boards';
import { bruteZip, statusOf } from '../support/brute-force';

test('a wall under the first cell leaves one of the two 3x3 paths', () => {
  expect(solve(TWO_PATHS)).toMatchObject({ status: 'multiple', solutions: { length: 2 } });
  const { status, solutions } = solve(ONE_PATH);
  expect(status).toBe('unique');
  expect(arrowsOf(solutions[0][0]).join('')).toBe('→→↓←←↓→→');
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

test('agrees with a brute force on 6,000 small boards', () => {
  const below = seeded(1);
  const seen = { none: 0, unique: 0, multiple: 0 };
  for (let round = 0; round < 6000; round++) {
    const puzzle = randomZip(below);
    const truth = bruteZip(puzzle);
    const { status, solutions } = solve(puzzle);
    expect(status, JSON.stringify(puzzle)).toBe(statusOf(truth));
    expect(new Set(solutions.map(String)).size).toBe(Math.min(truth.length, 2));
    for (const solution of solutions) expect(truth.map(String)).toContain(String(solution));
    seen[status]++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(500);
});

test('agrees with a path-extending search on boards that need learning', () => {
  const below = seeded(2);
  let searched = 0;
  for (let round = 0; round < 200; round++) {
    const puzzle = solvableZip(below, { rows: 7, cols: 7 }, 5 + below(4), below(4));
    if (round % 2) puzzle.numbers.splice(2, 2, puzzle.numbers[3], puzzle.numbers[2]);
    const { status, nodes } = solve(puzzle);
    expect(status, JSON.stringify(puzzle)).toBe(
      ['none', 'unique', 'multiple'][countByExtending(puzzle)],
    );
    if (nodes > 30) searched++;
  }
  expect(searched).toBeGreaterThan(10);
});

test('finds a path on large boards with few numbers', () => {
  const below = seeded(3);
  for (let round = 0; round < 12; round++) {
    const puzzle = solvableZip(below, { rows: 16, cols: 16 }, 3 + round);
    const { status, solutions } = solve(puzzle);
    expect(status).toBe('multiple');
    for (const [path] of solutions) expect(check(puzzle, edgesOfPath(path))).toEqual([]);
  }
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
