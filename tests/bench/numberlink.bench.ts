import assert from 'node:assert';
import { check, hint, solve } from '../../engine';
import { NO_MARKS } from '../../engine/doors/core';
import { edgesOfSolution } from '../../engine/doors/kinds';
import { corpusRows } from '../support/corpus';
import { cpuTimed, quantile, round, sum } from './measure';
import { measureUnit } from './peer';

const boards = corpusRows('numberlink.jsonl').map(({ puzzle }) => puzzle);
const upTo225 = boards.filter(({ rows, cols }) => rows * cols <= 225);
const unit = measureUnit().cpuMs;

/** Moves one number a diagonal step. That keeps its checkerboard colour, so no pre-check answers. */
function withClueMoved(puzzle, turn) {
  const { rows, cols, pairs } = puzzle;
  const ends = pairs.flat();
  const moves = ends.flatMap((end) =>
    [-1, 1].flatMap((down) =>
      [-1, 1].flatMap((across) => {
        const [row, col] = [Math.floor(end / cols) + down, (end % cols) + across];
        const isFree =
          row >= 0 && row < rows && col >= 0 && col < cols && !ends.includes(row * cols + col);
        return isFree ? [[end, row * cols + col]] : [];
      }),
    ),
  );
  const [from, to] = moves[(7 * turn) % moves.length];
  return { ...puzzle, pairs: pairs.map((pair) => pair.map((end) => (end === from ? to : end))) };
}

function firstAnswers() {
  const { result, ms } = cpuTimed(() => boards.map((puzzle) => solve(puzzle, { prove: false })));
  result.forEach(({ solutions: [answer] }, index) =>
    assert.deepEqual(check(boards[index], edgesOfSolution(boards[index], answer)), []),
  );
  return ms;
}

const timesOf = (runs) => runs.map(({ ms }) => ms);
const withStatus = (runs, ...statuses) =>
  runs.filter(({ result }) => statuses.includes(result.status));

const rounds = Array.from({ length: 6 }, firstAnswers);
const hints = boards.map((puzzle) => cpuTimed(() => hint(puzzle, NO_MARKS)));
const proofs = upTo225.map((puzzle) => cpuTimed(() => solve(puzzle)));
const moved = upTo225.map(withClueMoved).map((puzzle) => cpuTimed(() => solve(puzzle)));
assert.equal(withStatus(proofs, 'unique', 'multiple').length, upTo225.length);

const row = (ms, aim) => ({
  ms: round(ms),
  units: round(ms / unit),
  ...(aim && { aim, met: ms / unit <= aim }),
});
console.log(`One unit is ${round(unit)} ms of processor time.`);
console.table({
  [`first answers to all ${boards.length}`]: row(quantile(rounds.slice(1), 0.5), 1.5),
  'the same, cold': row(rounds[0]),
  'slowest first hint': row(Math.max(...timesOf(hints)), 5),
  'slowest "no answer", one clue moved': row(Math.max(...timesOf(withStatus(moved, 'none'))), 5),
  // Version 0.1.0 took about 57 units, and the aim is 1.4 times as fast.
  [`proofs of all ${upTo225.length} up to 225 cells`]: row(sum(timesOf(proofs)), 40),
});
const undecided = withStatus(moved, 'limit');
console.log(
  `With one clue moved, ${withStatus(moved, 'none').length} have no answer, and ${undecided.length} reach the limit with none found or ruled out, after at most ${round(Math.max(0, ...timesOf(undecided)) / unit)} units.`,
);
