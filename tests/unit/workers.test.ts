import { afterEach, expect, test, vi } from 'vitest';
import { createWorkers } from '../../platform/shared/workers/pool';
import { ONE_PATH, TWO_PATHS } from '../support/boards';

afterEach(() => vi.unstubAllGlobals());

/** How many workers are started for these boards, when none of them ever answers. */
function workersFor(...puzzles) {
  let started = 0;
  vi.stubGlobal(
    'Worker',
    class {
      constructor() {
        started++;
      }
      postMessage() {}
    },
  );
  const serve = createWorkers();
  for (const [id, puzzle] of puzzles.entries())
    void serve({ type: 'run', id: `${id}`, name: 'solve', input: { puzzle } });
  return started;
}

test('a board keeps to one worker, however its keys are ordered', () =>
  expect(workersFor(ONE_PATH, Object.fromEntries(Object.entries(ONE_PATH).reverse()))).toBe(1));

test('another board does not wait for that worker', () =>
  expect(workersFor(ONE_PATH, TWO_PATHS, ONE_PATH)).toBe(2));
