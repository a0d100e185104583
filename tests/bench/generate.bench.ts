import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { formatTathamId, generate } from '../../engine';
import { findOnPath } from '../../scripts/find-browser.mjs';
import { quantile, round, spread, timed, watchMemory } from './measure';

const TARGETS = [
  ['Pearl 10x10, hard', { kind: 'pearl', rows: 10, cols: 10, difficulty: 'hard' }, 0.2, 200],
  ['Pearl 20x20, hard', { kind: 'pearl', rows: 20, cols: 20, difficulty: 'hard' }, 5, 40],
  ['Numberlink 10x10, 10 pairs', { kind: 'numberlink', rows: 10, cols: 10, pairs: 10 }, 0.2, 200],
  ['Numberlink 15x15, 17 pairs', { kind: 'numberlink', rows: 15, cols: 15, pairs: 17 }, 3, 60],
  ['Zip 12x12, hard', { kind: 'zip', rows: 12, cols: 12, difficulty: 'hard' }, 1, 100],
];
const PEER_PUZZLES = 60;

const peer = findOnPath(['sgt-pearl']) ?? ['/usr/games/sgt-pearl'].find(existsSync);
const askPeer = (count, id) =>
  execFileSync(peer, ['--generate', String(count), id], { encoding: 'utf8' }).trim();
const unit = peer ? timed(() => askPeer(PEER_PUZZLES, '10x10dt#1')).ms / PEER_PUZZLES : NaN;
console.log(
  peer
    ? `One unit, sgt-pearl’s mean for a 10x10 tricky: ${round(unit)} ms.`
    : 'No sgt-pearl (package sgt-puzzles), so no units.',
);

const peak = watchMemory();
const cluesOf = (puzzle) =>
  (puzzle.pairs ?? puzzle.numbers ?? [...puzzle.white, ...puzzle.black]).length;
const rows = TARGETS.map(([name, options, target, count]) => {
  const runs = Array.from({ length: count }, (_, index) =>
    timed(() => generate({ ...options, seed: `bench ${index}` })),
  );
  const puzzles = runs.map(({ result }) => result.puzzle);
  if (peer && options.kind === 'pearl')
    assert.equal(askPeer(1, formatTathamId(puzzles[0])), formatTathamId(puzzles[0]));
  const times = runs.map(({ ms }) => ms);
  const [median, p95] = [0.5, 0.95].map((share) => round(quantile(times, share) / unit));
  const met = median <= target && p95 <= 4 * target;
  return [
    name,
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
