import { expect, test } from 'vitest';
import { choicesFor, generate, grade, TECHNIQUES } from '../../engine';
import { describeChoice } from '../../engine/api/choices';
import { KIND_NAMES } from '../../engine/kinds/light';
import { secondFingerprintsOf } from '../support/edition-2';
import { recordedFingerprints } from '../support/fingerprints';
import { sizesOf } from '../support/sweep';

// A changed fingerprint means that people can no longer reprint their puzzles. Mend the code, not the file.

const QUICK_SIZES = ['5x6', '7x7'];
const SIZE = { rows: 7, cols: 7 };

test.each(
  recordedFingerprints(2).filter(({ rows, cols }) => QUICK_SIZES.includes(`${rows}x${cols}`)),
)('$kind $rows by $cols generates as it did when it was frozen, and is graded the same', (row) => {
  const checkGrade = (_, { puzzle, difficulty }) =>
    expect(grade(puzzle, { edition: 2 })).toBe(difficulty);
  expect(secondFingerprintsOf(row, checkGrade)).toBe(row.recorded);
});

test.each(KIND_NAMES)('a %s that names no edition is edition 1', (kind) => {
  const options = { kind, ...SIZE, seed: 'which' };
  expect(generate(options)).toEqual(generate({ ...options, edition: 1 }));
  expect(generate(options).puzzle).not.toEqual(generate({ ...options, edition: 2 }).puzzle);
  expect(describeChoice(options)).toMatch(/edition 1$/);
});

test('every technique can be asked for at some size', () => {
  const isOffered = ({ kind, code }) =>
    sizesOf(kind, 2).some((size) =>
      choicesFor(kind, size, { edition: 2 }).techniques.includes(code),
    );
  expect(TECHNIQUES.filter((each) => !isOffered(each))).toEqual([]);
});

test.each([
  ['edition', { edition: 3 }],
  ['edition', { edition: '2' }],
  ['symmetric', { edition: 2, symmetric: 'yes' }],
  ['technique', { technique: 'order' }],
  ['technique', { edition: 2, technique: 'white-rim' }],
  ['difficulty', { kind: 'numberlink', rows: 16, cols: 16, edition: 2, difficulty: 'expert' }],
  ['size', { kind: 'numberlink', rows: 16 }],
  ['size', { kind: 'numberlink', rows: 21, edition: 2 }],
])('is refused for its %s: %j', (code, options) =>
  expect(generate({ kind: 'zip', ...SIZE, seed: '', ...options }).reason.code).toBe(code),
);
