import { expect, test, vi } from 'vitest';
import { WorkerLane } from '../../platform/shared/workers/worker-lane';

function laneWithFakes() {
  const workers = [];
  const lane = new WorkerLane(
    () => workers[workers.push({ postMessage: vi.fn(), terminate: vi.fn() }) - 1],
  );
  return { workers, lane, run: (id) => lane.run(id, { name: id, input: {} }) };
}

test('cancelling the running job replaces the worker, and its late reply is ignored', async () => {
  const { workers, lane, run } = laneWithFakes();
  const [first, second] = [run('a'), run('b')];
  lane.cancel('a');
  workers[0].onmessage({ data: { output: 'stale' } });
  workers[1].onmessage({ data: { output: 'fresh' } });
  await expect(first).rejects.toThrow('cancelled');
  expect(await second).toBe('fresh');
  expect(workers[0].terminate).toHaveBeenCalled();
});

test('word of a job’s progress is kept for that job, and does not end it', async () => {
  const { workers, lane, run } = laneWithFakes();
  const [first] = [run('a'), run('b')];
  workers[0].onmessage({ data: { progress: 0.5 } });
  expect([lane.progressOf('a'), lane.progressOf('b')]).toEqual([0.5, undefined]);
  workers[0].onmessage({ data: { output: 1 } });
  expect(await first).toBe(1);
});

test('cancelling a waiting job leaves the worker alone', async () => {
  const { workers, lane, run } = laneWithFakes();
  const [first, second] = [run('a'), run('b')];
  lane.cancel('b');
  workers[0].onmessage({ data: { output: 1 } });
  await expect(second).rejects.toThrow('cancelled');
  expect([await first, workers.length, lane.isIdle]).toEqual([1, 1, true]);
});

test('a job that kills two workers fails, and the next still runs', async () => {
  const { workers, run } = laneWithFakes();
  const [first, second] = [run('a'), run('b')];
  workers[0].onerror();
  workers[1].onerror();
  workers[2].onmessage({ data: { output: 2 } });
  await expect(first).rejects.toThrow('stopped twice');
  expect(await second).toBe(2);
});
