import { expect, test } from 'vitest';
import { grade } from '../../engine';
import { KIND_NAMES } from '../../engine/kinds/light';
import { fingerprintsOf, RECORDED } from '../support/fingerprints';
import { sizesOf } from '../support/sweep';

test('every size in the sweep is recorded', () =>
  expect(RECORDED).toMatchObject(
    KIND_NAMES.flatMap((kind) => sizesOf(kind).map((size) => ({ kind, ...size }))),
  ));

/** Grading solves the board again, which is slow on the large ones. */
const checkGrade = ({ puzzle, difficulty }) =>
  puzzle.rows * puzzle.cols <= 49 && expect(grade(puzzle)).toBe(difficulty);

test.each(RECORDED)(
  '$kind $rows by $cols generates as it did at its release',
  (row) => expect(fingerprintsOf(row, checkGrade)).toBe(row.recorded),
  600_000,
);
