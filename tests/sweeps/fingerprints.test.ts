import { expect, test } from 'vitest';
import { KIND_NAMES } from '../../engine/kinds/light';
import { fingerprintsOf, RECORDED } from '../support/fingerprints';
import { sizesOf } from '../support/sweep';

test('every size in the sweep is recorded', () =>
  expect(RECORDED).toMatchObject(
    KIND_NAMES.flatMap((kind) => sizesOf(kind).map((size) => ({ kind, ...size }))),
  ));

test.each(RECORDED)(
  '$kind $rows by $cols generates as it did at its release',
  (row) => expect(fingerprintsOf(row)).toBe(row.recorded),
  600_000,
);
