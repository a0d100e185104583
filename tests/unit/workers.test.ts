import { expect, test } from 'vitest';
import { createPool } from '../../platform/shared/workers/pool';
import { ONE_PATH, TWO_PATHS } from '../support/boards';

/** How many workers are started for these jobs, when none of them ever answers. */
function workersForJobs(...jobs) {
  let started = 0;
  const serve = createPool(() => (started++, { postMessage() {} }));
  for (const [id, [name, puzzle]] of jobs.entries())
    void serve({ type: 'run', id: `${id}`, name, input: { puzzle } });
  return started;
}

const workersFor = (...puzzles) => workersForJobs(...puzzles.map((puzzle) => ['solve', puzzle]));

test('a board keeps to one worker, however its keys are ordered', () =>
  expect(workersFor(ONE_PATH, Object.fromEntries(Object.entries(ONE_PATH).reverse()))).toBe(1));

test('another board does not wait for that worker', () =>
  expect(workersFor(ONE_PATH, TWO_PATHS, ONE_PATH)).toBe(2));

test.each(['prove', 'assess'])('a hint does not wait for “%s” on its board', (name) =>
  expect(workersForJobs([name, ONE_PATH], ['hint', ONE_PATH])).toBe(2),
);

test('two screens that want one board proved share a worker, and so the proof', () =>
  expect(workersForJobs(['prove', ONE_PATH], ['assess', ONE_PATH])).toBe(1));
