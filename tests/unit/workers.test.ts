import { expect, test } from 'vitest';
import { createPool } from '../../platform/shared/workers/pool';
import { ONE_PATH, TWO_PATHS } from '../support/boards';

/** How many workers are started for these boards, when none of them ever answers. */
function workersFor(...puzzles) {
  let started = 0;
  const serve = createPool(() => (started++, { postMessage() {} }));
  for (const [id, puzzle] of puzzles.entries())
    void serve({ type: 'run', id: `${id}`, name: 'solve', input: { puzzle } });
  return started;
}

test('a board keeps to one worker, however its keys are ordered', () =>
  expect(workersFor(ONE_PATH, Object.fromEntries(Object.entries(ONE_PATH).reverse()))).toBe(1));

test('another board does not wait for that worker', () =>
  expect(workersFor(ONE_PATH, TWO_PATHS, ONE_PATH)).toBe(2));
