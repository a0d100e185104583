import assert from 'node:assert';
import { createHash } from 'node:crypto';
import { generate } from '../../engine';
import { optionsAt, sizesOf } from '../support/sweep';
import { spread, timed, watchMemory } from './measure';

const SEEDS = Number(process.env.SWEEP_SEEDS ?? 1);
const peak = watchMemory();

const rows = ['zip', 'pearl', 'numberlink'].map((kind) => {
  const offered = sizesOf(kind).flatMap((size) => optionsAt(kind, size));
  const fingerprint = createHash('sha256');
  const runs = offered.flatMap((options) =>
    Array.from({ length: SEEDS }, (_, index) => {
      const { result, ms } = timed(() => generate({ ...options, seed: `sweep ${index}` }));
      assert(result.ok, `${JSON.stringify(options)} failed on seed ${index}`);
      fingerprint.update(JSON.stringify(result.puzzle));
      return { ms, options };
    }),
  );
  const { rows, cols, difficulty, technique, pairs } = runs.reduce((a, b) =>
    a.ms > b.ms ? a : b,
  ).options;
  const slowest = `${rows}x${cols} ${difficulty ?? technique ?? `${pairs} pairs`}`;
  return [
    kind,
    {
      options: offered.length,
      puzzles: runs.length,
      ...spread(runs.map(({ ms }) => ms)),
      slowest,
      fingerprint: fingerprint.digest('hex').slice(0, 8),
      'peak MB': peak(),
    },
  ];
});
console.table(Object.fromEntries(rows));
