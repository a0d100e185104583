import assert from 'node:assert/strict';
import { solve } from '../../engine';
import { review } from '../../engine/api/review';
import { corpusRows } from '../support/corpus';
import { playedLog } from '../support/played-games';
import { against, cpuTimed, quantile, round } from './measure';
import { measureUnit } from './peer';

const AIM = 40;
const GAMES = {
  clean: {},
  'one wrong line, left in': { errsEvery: 400, keepsErrors: true },
  'many wrong turns and pauses': { errsEvery: 6, pausesEvery: 12 },
};

const unit = measureUnit().cpuMs;
const boards = ['numberlink.jsonl', 'pearl.jsonl']
  .flatMap(corpusRows)
  .filter(({ puzzle }) => puzzle.rows === 20 && puzzle.cols === 20)
  .map(({ puzzle }) => ({ puzzle, solution: solve(puzzle, { prove: false }).solutions[0] }));

function measure(habits, status) {
  const runs = boards.map(({ puzzle, solution }) => {
    const { log, errors } = playedLog(puzzle, solution, habits);
    const { result, ms } = cpuTimed(() => review(puzzle, log, { status }));
    const proved = result.moments.filter(({ type }) => type === 'wrong').length;
    assert(proved + result.unsettled <= errors, 'A right move was blamed.');
    return { ...result, proved, units: ms / unit };
  });
  const total = (count) => runs.reduce((sum, run) => sum + count(run), 0);
  const units = runs.map((run) => run.units);
  return {
    'median units': round(quantile(units, 0.5)),
    'worst units': round(Math.max(...units)),
    'proved wrong': total((run) => run.proved),
    unsettled: total((run) => run.unsettled),
    moments: total((run) => run.moments.length),
    'past the budget': total((run) => run.moments.filter(({ hint }) => !hint).length),
  };
}

const rows = Object.entries(GAMES).flatMap(([name, habits]) => [
  [`${name}, no verdict`, measure(habits, undefined)],
  [`${name}, known unique`, measure(habits, 'unique')],
]);
console.log(
  `${boards.length} published 20x20 boards. One unit is ${round(unit)} ms of processor time.`,
);
console.table(Object.fromEntries(rows));
const worst = Math.max(...rows.map(([, row]) => row['worst units']));
console.log(`The slowest review ${against(worst <= AIM, `${AIM} units`)}.`);
