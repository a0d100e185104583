import { generate, solve } from '../../engine';
import { corpusRows, hasCorpus } from '../support/corpus';
import { styleOf } from '../support/numberlink-style';
import { against, round } from './measure';

const SAMPLES = [
  [10, ['easy', 'medium', 'hard', 'expert'], 40],
  [12, ['hard'], 20],
  [15, ['hard'], 12],
  [20, ['hard'], 5],
];
const MOST_PAIRS = { 10: 7, 15: 11, 20: 16 };

const published = hasCorpus
  ? corpusRows('numberlink.jsonl').filter(({ id }) => id.startsWith('janko'))
  : [];
const table = {};
const verdicts = [];

function note(name, boards) {
  const style = Object.entries(styleOf(boards)).map(([key, value]) => [key, round(value)]);
  return (table[name] = { boards: boards.length, ...Object.fromEntries(style) });
}

for (const [side, levels, count] of SAMPLES) {
  const size = { rows: side, cols: side };
  const theirs = published
    .filter(({ puzzle }) => puzzle.rows === side && puzzle.cols === side)
    .map(({ puzzle, solution }) => ({ puzzle, solution: solution ?? solve(puzzle).solutions[0] }))
    .filter(({ solution }) => solution);
  if (theirs.length > 0) note(`${side}x${side} published`, theirs);
  for (const difficulty of levels) {
    const name = `${side}x${side} ${difficulty}`;
    const ours = Array.from({ length: count }, (_, seed) =>
      generate({ kind: 'numberlink', ...size, difficulty, seed: `looks ${seed}` }),
    );
    const { pairs, short, rim, winding } = note(name, ours);
    const judge = (met, target) => verdicts.push(`${name} ${against(met, target)}`);
    if (difficulty === 'hard') judge(winding >= 1.65, 'a winding of 1.65');
    if (difficulty === 'hard' && MOST_PAIRS[side])
      judge(pairs <= MOST_PAIRS[side], `${MOST_PAIRS[side]} pairs`);
    if (side === 10 && difficulty !== 'easy')
      judge(short <= 0.06 && rim <= 0.25, '6% short paths and 25% with a rim path');
  }
}
console.table(table);
console.log(verdicts.join('\n'));
