import { generate } from '../../engine';
import { JOBS } from '../../engine/api/jobs';
import { corpusRows } from '../support/corpus';
import { followHints } from '../support/follow-hints';
import { against, quantile, round } from './measure';

const sized = (name, side) =>
  corpusRows(name)
    .filter(({ puzzle }) => puzzle.rows === side && puzzle.cols === side)
    .map(({ puzzle }) => puzzle);
const dailies = corpusRows('zip-dailies.jsonl').map(({ puzzle }) => puzzle);
const largePearls = ['a', 'b', 'c', 'd'].map(
  (seed) => generate({ kind: 'pearl', rows: 20, cols: 20, difficulty: 'hard', seed }).puzzle,
);

const longestSupposition = ({ steps }) =>
  Math.max(
    ...steps
      .map(({ supposed }) => (supposed ? 's' : ' '))
      .join('')
      .split(' ')
      .map((run) => run.length),
  );

function measure(puzzles, options) {
  const games = puzzles.map((puzzle) => {
    // A screen has solved the board by the time that a hint is asked for.
    JOBS.solve({ puzzle });
    return followHints(puzzle, options).hints;
  });
  const hints = games.flat();
  const share = (test) => `${round((100 * hints.filter(test).length) / hints.length)}%`;
  return {
    boards: games.length,
    'no reveal': games.filter((game) => game.every(({ type }) => type !== 'reveal')).length,
    'first is no reveal': games.filter(([first]) => first.type !== 'reveal').length,
    'median hints': quantile(
      games.map(({ length }) => length),
      0.5,
    ),
    suppose: share(({ technique }) => technique === 'supposition'),
    reveal: share(({ type }) => type === 'reveal'),
    'longest supposition': Math.max(...hints.map(longestSupposition)),
    'p95 steps': quantile(
      hints.map(({ steps }) => steps.filter(({ role }) => role !== 'routine').length),
      0.95,
    ),
    'p95 ms': round(
      quantile(
        hints.map(({ ms }) => ms),
        0.95,
      ),
    ),
  };
}

const rows = {
  dailies: measure(dailies),
  'dailies, which way now': measure(dailies, { nextMove: true, drawsCrosses: false }),
  'published Pearl 10x10': measure(sized('pearl.jsonl', 10)),
  'published Pearl, about 400 cells': measure(
    corpusRows('pearl.jsonl')
      .map(({ puzzle }) => puzzle)
      .filter(({ rows, cols }) => Math.abs(rows * cols - 400) <= 40),
  ),
  'our hard Pearl 20x20': measure(largePearls),
  'published Numberlink 10x10': measure(sized('numberlink.jsonl', 10)),
};
console.table(rows);
const slowest = Math.max(rows.dailies['p95 ms'], rows['dailies, which way now']['p95 ms']);
console.log(`A hint on a daily ${against(slowest < 10, '10 ms at the 95th percentile')}.`);
console.log(
  `One on a 20x20 Pearl ${against(rows['our hard Pearl 20x20']['p95 ms'] < 100, '100 ms')}.`,
);
