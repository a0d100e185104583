import { expect, test } from 'vitest';
import { choicesFor, generate, TECHNIQUES } from '../../engine';
import { sizesOf } from '../support/sweep';

test.each([
  [{ rows: 4 }, /from 5 to 12 cells/],
  [{ kind: 'pearl', cols: 21 }, /from 5 to 20 cells/],
  [{ kind: 'numberlink', pairs: 2 }, /Choose 4 to 8 pairs/],
  [{ rows: 5, cols: 5, difficulty: 'hard' }, /too small to be hard/],
  [{ difficulty: 'fiendish' }, /easy, medium, hard, expert/],
  [{ seed: 'x'.repeat(201) }, /200 characters/],
  [{ kind: 'sudoku' }, /Choose a kind/],
])('refuses %j, and says what to change', (options, message) => {
  expect(generate({ kind: 'zip', rows: 6, cols: 6, seed: '', ...options }).reason.message).toMatch(
    message,
  );
});

test.each([
  ['symmetric', { symmetric: 'yes' }],
  ['technique', { technique: 'white-rim' }],
  ['difficulty', { kind: 'numberlink', rows: 16, cols: 16, difficulty: 'expert' }],
  ['size', { kind: 'numberlink', rows: 21 }],
])('is refused for its %s: %j', (code, options) =>
  expect(generate({ kind: 'zip', rows: 7, cols: 7, seed: '', ...options }).reason.code).toBe(code),
);

test('every technique but the one that only hints use can be asked for at some size', () => {
  const isOffered = ({ kind, code }) =>
    sizesOf(kind).some((size) => choicesFor(kind, size).techniques.includes(code));
  expect(TECHNIQUES.filter((each) => !isOffered(each))).toMatchObject([{ code: 'no-room' }]);
});

test('seeds that print the same give the same puzzle', () => {
  const made = (seed) => generate({ kind: 'pearl', rows: 6, cols: 6, seed });
  expect(made('caf\u00e9')).toEqual(made('cafe\u0301'));
  expect(made('caf\u00e9')).not.toEqual(made('cafe'));
});
