import { expect, test, vi } from 'vitest';
import { NO_MARKS } from '../../engine/doors/core';
import { EXAMPLE } from '../../engine/doors/daily';
import { JOBS } from '../../engine/doors/worker';
import { HEAVY_KINDS } from '../../engine/kinds/heavy';

test('a board is searched once for its answer, its grade and its hints, however its keys are ordered', () => {
  const searches = vi.spyOn(HEAVY_KINDS.zip, 'precheck');
  const reordered = Object.fromEntries(Object.entries(EXAMPLE).reverse());
  expect(JOBS.solve({ puzzle: EXAMPLE }).status).toBe('unique');
  expect(JOBS.solve({ puzzle: { ...EXAMPLE, walls: [] } }).status).toBe('multiple');
  expect(JOBS.grade({ puzzle: reordered })).toBeDefined();
  expect(JOBS.hint({ puzzle: EXAMPLE, marks: NO_MARKS, proved: NO_MARKS }).type).toBe('deduction');
  expect(searches).toHaveBeenCalledTimes(2);
});
