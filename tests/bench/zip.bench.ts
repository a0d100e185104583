import assert from 'node:assert';
import { solve } from '../../engine';
import { corpusRows, hasCorpus } from '../support/corpus';
import { against, quantile, round, spread, timed, watchMemory } from './measure';
import { countByExtending } from './path-extending';

const ROUNDS = 15;

function compareOnDailies(puzzles) {
  const rounds = Array.from({ length: 2 * ROUNDS }, () => ({
    ours: timed(() => puzzles.forEach((puzzle) => assert.equal(solve(puzzle).status, 'unique'))).ms,
    peer: timed(() => puzzles.forEach((puzzle) => assert.equal(countByExtending(puzzle), 1))).ms,
  })).slice(ROUNDS);
  const [ours, peer] = ['ours', 'peer'].map((side) =>
    quantile(
      rounds.map((each) => each[side]),
      0.5,
    ),
  );
  console.log(
    `${puzzles.length} dailies, with proof: ${round(ours)} ms against ${round(peer)} ms by path extension.`,
  );
  console.log(`${round(peer / ours)} times as fast, which ${against(peer / ours >= 10, 10)}.`);
}

function solveLarge(rows) {
  const sets = {};
  for (const row of rows) {
    const { result, ms } = timed(() => solve(row.puzzle));
    const decided = !['limit', 'unproved'].includes(result.status);
    if (decided && row.status) assert.equal(result.status, row.status, row.id);
    if (/^(unique|sparse)/.test(row.id) && row.status) assert(decided, `${row.id} was not decided`);
    (sets[row.id.replace(/-\d+$/, '')] ??= []).push({ ms, decided });
  }
  const summary = (runs) => ({
    boards: runs.length,
    undecided: runs.filter(({ decided }) => !decided).length,
    ...spread(runs.map(({ ms }) => ms)),
  });
  console.table(
    Object.fromEntries(Object.entries(sets).map(([name, runs]) => [name, summary(runs)])),
  );
}

if (hasCorpus) {
  const [dailies, large] = ['zip-dailies.jsonl', 'zip-large.jsonl'].map(corpusRows);
  const peak = watchMemory();
  compareOnDailies(dailies.map(({ puzzle }) => puzzle));
  console.log(`Peak memory over the dailies: ${peak()} MB.`);
  solveLarge(large);
  console.log(
    `Peak memory with the large boards: ${peak()} MB, which ${against(peak() < 50, '50 MB')}.`,
  );
} else {
  console.log('Skipped: there is no corpus. Name its folder in THROUGHLINE_CORPUS.');
}
