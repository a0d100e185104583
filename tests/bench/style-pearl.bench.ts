import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { generate, grade, parsePuzzle } from '../../engine';
import { corpusRows } from '../support/corpus';
import { styleOf, symmetriesOf } from '../support/pearl-style';
import { quantile, round, sum } from './measure';

const LEVELS = ['easy', 'medium', 'hard', 'expert'];
const TATHAM = '/usr/games/sgt-pearl';
const TATHAM_BOARDS = 100;

const published = corpusRows('pearl.jsonl');
const withCells = (least, most) =>
  published.filter(({ puzzle: { rows, cols } }) => rows * cols >= least && rows * cols <= most);
const isSymmetric = ({ puzzle }) => symmetriesOf(puzzle).length > 0;
const rankOf = (puzzle) => LEVELS.indexOf(grade(puzzle));

function ours(side, count, options) {
  return Array.from({ length: count }, (_, seed) => {
    const made = generate({
      kind: 'pearl',
      rows: side,
      cols: side,
      seed: `looks ${seed}`,
      ...options,
    });
    if (!made.ok) throw new Error(made.reason.message);
    return made;
  });
}

function medians(boards) {
  const style = boards.map(styleOf);
  const median = (figure) =>
    round(
      quantile(
        style.map((each) => each[figure]),
        0.5,
      ),
    );
  return {
    boards: boards.length,
    symmetric: boards.filter(isSymmetric).length,
    ...Object.fromEntries(Object.keys(style[0]).map((figure) => [figure, median(figure)])),
  };
}

const byLevel = (name, side, count, options) =>
  Object.fromEntries(
    LEVELS.map((difficulty) => [
      `${name}, ${difficulty}`,
      medians(ours(side, count, { ...options, difficulty })),
    ]),
  );

console.table({
  'published 10x10': medians(withCells(100, 100)),
  ...byLevel('ours', 10, 30),
  'ours, short loop': medians(ours(10, 30, { loop: 'short' })),
  'published 10x10, symmetric': medians(withCells(100, 100).filter(isSymmetric)),
  ...byLevel('ours, symmetric', 10, 15, { symmetric: true }),
  'published, 280 to 420 cells': medians(withCells(280, 420)),
  'ours 20x20, hard': medians(ours(20, 8, { difficulty: 'hard' })),
  'ours 20x20, hard, symmetric': medians(ours(20, 3, { difficulty: 'hard', symmetric: true })),
});

/** Spearman's, with ties given their mean rank. */
function rankAgreement(pairs) {
  const [first, second] = [0, 1].map((side) => {
    const values = pairs.map((pair) => pair[side]);
    return values.map((value) => sum(values.map((other) => Math.sign(value - other))));
  });
  const dot = (a, b) => sum(a.map((value, index) => value * b[index]));
  return round(dot(first, second) / Math.sqrt(dot(first, first) * dot(second, second)));
}

const spreadOf = (ranks) =>
  Object.fromEntries(
    LEVELS.map((level, rank) => [level, ranks.filter((each) => each === rank).length]),
  );
const publishedSpread = (least, most) =>
  spreadOf(withCells(least, most).map(({ puzzle }) => rankOf(puzzle)));

const tathams = (level) =>
  execFileSync(TATHAM, ['--generate', `${TATHAM_BOARDS}`, `10x10d${level}#looks`], {
    encoding: 'utf8',
  })
    .trim()
    .split('\n')
    .map((id) => rankOf(parsePuzzle(id).puzzle));
const [easy, tricky] = existsSync(TATHAM) ? ['e', 't'].map(tathams) : [[], []];

console.table({
  'published, under 100 cells': publishedSpread(0, 99),
  'published 10x10': publishedSpread(100, 100),
  'published, 101 to 400 cells': publishedSpread(101, 400),
  'Tatham’s easy 10x10': spreadOf(easy),
  'Tatham’s tricky 10x10': spreadOf(tricky),
});
const pairs = [easy, tricky].flatMap((ranks, level) => ranks.map((rank) => [level, rank]));
console.log(
  pairs.length > 0
    ? `Rank agreement with Tatham’s levels: ${rankAgreement(pairs)}. The corpus has no ratings.`
    : `There is no ${TATHAM} to compare the levels with.`,
);
