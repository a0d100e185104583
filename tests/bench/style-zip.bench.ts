// The style and grades of generated Zips, beside the dailies. Medians, or means of shares.
import { generate, grade } from '../../engine';
import { corpusRows, hasCorpus } from '../support/corpus';
import { quantile, round, sum } from './measure';

const LEVELS = ['easy', 'medium', 'hard', 'expert'];
/** Most dailies are easy, and a board's style depends a little on its level. */
const MIX = ['easy', 'easy', 'easy', 'medium', 'medium', 'hard'];
const BOARDS = 48;

const share = (items, test) => items.filter(test).length / Math.max(1, items.length);

function styleOf({ puzzle: { rows, cols, numbers, walls }, solution: [path] }) {
  const at = (cell) => [Math.floor(cell / cols), cell % cols];
  const isOnRim = (cell) => at(cell)[0] % (rows - 1) === 0 || at(cell)[1] % (cols - 1) === 0;
  const gap = (a, b) => Math.abs(at(a)[0] - at(b)[0]) + Math.abs(at(a)[1] - at(b)[1]);
  const isNear = (a, b) => at(a).every((along, axis) => Math.abs(along - at(b)[axis]) < 2);
  const keys = new Set(walls.map((wall) => wall.toSorted().join()));
  const holds = (map) => {
    const image = (cell) => map(...at(cell)).reduce((row, col) => row * cols + col);
    return (
      numbers.every((cell) => numbers.includes(image(cell))) &&
      walls.every((wall) => keys.has(wall.map(image).sort().join()))
    );
  };
  const mirrors = [
    (row, col) => [row, cols - 1 - col],
    (row, col) => [rows - 1 - row, col],
    (row, col) => [col, row],
    (row, col) => [cols - 1 - col, rows - 1 - row],
  ];
  const isMirrored = mirrors.some(holds);
  const legs = numbers.slice(1).map((cell, leg) => path.indexOf(cell) - path.indexOf(numbers[leg]));
  const isBent = ([a, b]) =>
    walls.some(([c, d]) => d - c !== b - a && gap(a, c) + gap(a, d) + gap(b, c) + gap(b, d) === 4);
  return {
    symmetric: +(isMirrored || holds((row, col) => [rows - 1 - row, cols - 1 - col])),
    mirrored: +isMirrored,
    turns: share(path.slice(2), (cell, index) => cell + path[index] !== 2 * path[index + 1]),
    'on rim': share(numbers, isOnRim),
    touching: share(numbers, (cell) => numbers.some((other) => gap(cell, other) === 1)),
    'one-move legs': share(legs, (leg) => leg === 1),
    'longest leg': Math.max(...legs) / path.length,
    'walls at frame': share(walls, (wall) => wall.every(isOnRim)),
    'walls between numbers': share(walls, (wall) => wall.every((cell) => numbers.includes(cell))),
    'by a wall': share(numbers, (cell) => walls.flat().includes(cell)),
    crowded: share(numbers, (cell) => numbers.filter((other) => isNear(cell, other)).length > 3),
    'walls at bends': share(walls, isBent),
  };
}

function summarise(boards) {
  const style = boards.map(styleOf);
  const median = (key) =>
    quantile(
      boards.map(({ puzzle }) => puzzle[key].length),
      0.5,
    );
  const mean = (key) => Number((sum(style.map((each) => each[key])) / style.length).toFixed(2));
  return {
    numbers: median('numbers'),
    walls: median('walls'),
    ...Object.fromEntries(Object.keys(style[0]).map((key) => [key, mean(key)])),
  };
}

const dailies = hasCorpus ? corpusRows('zip-dailies.jsonl') : [];
const table = {};
for (const side of [6, 7, 8, 12])
  for (const walls of [false, true]) {
    const name = `${side}x${side}${walls ? ' walls' : ''}`;
    const theirs = dailies.filter(
      ({ puzzle }) => puzzle.rows === side && puzzle.walls.length > 0 === walls,
    );
    if (theirs.length > 0) table[`${name}, dailies`] = summarise(theirs);
    const choice = { kind: 'zip', rows: side, cols: side, walls };
    table[`${name}, ours`] = summarise(
      Array.from({ length: side > 8 ? MIX.length : BOARDS }, (_, seed) =>
        generate({ ...choice, difficulty: MIX[seed % MIX.length], seed: `looks ${seed}` }),
      ),
    );
  }
console.table(table);

const grades = dailies.map(({ puzzle }) => grade(puzzle));
for (const level of hasCorpus ? LEVELS : []) {
  const count = grades.filter((each) => each === level).length;
  console.log(`${level}: ${count} dailies (${round((100 * count) / grades.length)}%)`);
}
