import assert from 'node:assert';
import { once } from 'node:events';
import { isMainThread, Worker } from 'node:worker_threads';
import { generate, solve } from '../../engine';
import { HOPELESS } from '../support/boards';
import { watchMemory } from './measure';

/**
 * Left alone, V8 lets garbage pile up while memory is plentiful, and that dominates the other
 * benchmarks' peaks. This runs the largest jobs in a worker whose heap is capped, and fails if
 * they do not fit.
 */
const HEAP = { maxOldGenerationSizeMb: 24, maxYoungGenerationSizeMb: 6 };

if (isMainThread) {
  const peak = watchMemory();
  await once(new Worker(new URL(import.meta.url), { resourceLimits: HEAP }), 'exit');
  console.log(
    `The largest jobs fit a 30 MB heap. Peak memory, with the worker itself: ${peak()} MB.`,
  );
} else {
  assert.equal(solve(HOPELESS).status, 'limit');
  for (const [kind, side, difficulty = 'expert'] of [
    ['zip', 12],
    ['numberlink', 20, 'hard'],
    ['pearl', 20],
  ]) {
    for (const seed of 'ab')
      assert(generate({ kind, rows: side, cols: side, difficulty, seed }).ok);
  }
}
