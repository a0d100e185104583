import { expect, test } from 'vitest';
import { check, formatPuzzle, hint, parsePuzzle, solve } from '../../engine';
import { edgesOfPath } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/kinds/zip/puzzle';
import { HOPELESS, ONE_PATH, randomZip, seeded, zip } from '../support/boards';
import { bruteZip, statusOf } from '../support/brute-force';
import { followHints } from '../support/follow-hints';

const below = seeded(11);
const boards = Array.from({ length: 400 }, () => {
  const puzzle = randomZip(below, 4);
  const cut = puzzle.numbers.length > 2 && below(2) ? -1 : undefined;
  return { ...puzzle, numbers: puzzle.numbers.slice(0, cut), openEnd: true };
});

test('with an open end, solve agrees with the brute force', () => {
  const seen = new Set();
  for (const puzzle of boards) {
    const [all, { status, solutions }] = [bruteZip(puzzle), solve(puzzle)];
    expect(status, JSON.stringify(puzzle)).toBe(statusOf(all));
    expect(all).toEqual(expect.arrayContaining(solutions));
    seen.add(status);
  }
  expect(seen).toEqual(new Set(['none', 'unique', 'multiple']));
});

test('check passes just the paths that the brute force finds', () => {
  for (const puzzle of boards.slice(0, 150)) {
    const answers = new Set(bruteZip(puzzle).map(String));
    const anyOrder = bruteZip({ ...puzzle, numbers: puzzle.numbers.slice(0, 1), walls: [] });
    for (const [path] of anyOrder)
      expect(check(puzzle, edgesOfPath(path)).length === 0).toBe(answers.has(String(path)));
  }
});

test('two paths that fill the board between them are no answer', () => {
  const puzzle = { ...zip(2, 3, [0, 2]), openEnd: true };
  const lines = [...edgesOfPath([0, 1, 2]), ...edgesOfPath([3, 4, 5])];
  expect(check(puzzle, lines)).toMatchObject([{ code: 'loose-end', cells: [3, 5] }]);
});

test('hints lead to an answer, and call no answer wrong', () => {
  for (const puzzle of boards.filter((each) => solve(each).solutions.length > 0)) {
    expect(check(puzzle, followHints(puzzle).lines)).toEqual([]);
    const [path] = bruteZip(puzzle).at(-1);
    expect(hint(puzzle, { lines: edgesOfPath(path), crosses: [] }).type).toBe('done');
  }
});

test('a daily without its last number is solved, and a hard board stops at the limit', () => {
  const puzzle = { ...EXAMPLE, numbers: EXAMPLE.numbers.slice(0, -1), openEnd: true };
  for (const [path] of solve(puzzle).solutions)
    expect(check(puzzle, edgesOfPath(path))).toEqual([]);
  expect(solve(puzzle).solutions).not.toEqual([]);
  expect(solve({ ...HOPELESS, openEnd: true }, { nodeLimit: 50 })).toMatchObject({
    status: 'limit',
    nodes: 50,
  });
});

test('an open end survives being written and read', () => {
  const puzzle = { ...ONE_PATH, openEnd: true };
  for (const text of [formatPuzzle(puzzle), JSON.stringify(puzzle)])
    expect(parsePuzzle(text).puzzle).toEqual(puzzle);
  expect(parsePuzzle(JSON.stringify({ ...puzzle, openEnd: false })).puzzle).toEqual(ONE_PATH);
  expect(solve({ ...puzzle, openEnd: 'yes' }).reason.code).toBe('malformed');
});
