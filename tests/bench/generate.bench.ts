import assert from 'node:assert';
import { formatTathamId, generate } from '../../engine';
import { describeChoice } from '../../engine/api/choices';
import { quantile, round, spread, timed, watchMemory } from './measure';
import { askPeer, measureUnit, peer } from './peer';

const hard = (kind, side, own) => ({
  kind,
  rows: side,
  cols: side,
  difficulty: 'hard',
  edition: 2,
  ...own,
});
const TARGETS = [
  ...[6, 7, 8].flatMap((side) =>
    [false, true].map((walls) => [hard('zip', side, { walls }), 0.5, 40]),
  ),
  [hard('zip', 12), 10, 20],
  [hard('pearl', 10), 0.2, 100],
  [hard('pearl', 10, { symmetric: true }), 1, 40],
  [hard('pearl', 20), 2, 20],
  [hard('numberlink', 10), 0.15, 100],
  [hard('numberlink', 10, { pairs: 7 }), 0.15, 100],
  [hard('numberlink', 15), 3, 20],
  [hard('numberlink', 20), 40, 7],
];
const unit = measureUnit().ms;
console.log(
  peer
    ? `One unit, sgt-pearl’s mean for a 10x10 tricky: ${round(unit)} ms.`
    : 'No sgt-pearl (package sgt-puzzles), so no units.',
);

const peak = watchMemory();
const cluesOf = (puzzle) =>
  (puzzle.pairs ?? puzzle.numbers ?? [...puzzle.white, ...puzzle.black]).length;
const rows = TARGETS.map(([options, target, count]) => {
  // Or a row would be charged with the garbage of those before it.
  globalThis.gc();
  const runs = Array.from({ length: count }, (_, index) =>
    timed(() => generate({ ...options, seed: `bench ${index}` })),
  );
  const puzzles = runs.map(({ result }) => result.puzzle);
  if (peer && options.kind === 'pearl')
    assert.equal(askPeer(1, formatTathamId(puzzles[0])), formatTathamId(puzzles[0]));
  const times = runs.map(({ ms }) => ms);
  const [median, p95] = [0.5, 0.95].map((share) => round(quantile(times, share) / unit));
  const met = median <= target && p95 <= 5 * target;
  return [
    describeChoice(options),
    {
      ...spread(times),
      clues: quantile(puzzles.map(cluesOf), 0.5),
      units: median,
      'p95 units': p95,
      target,
      met,
      'peak MB': peak(),
    },
  ];
});
console.table(Object.fromEntries(rows));
