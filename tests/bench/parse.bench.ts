import { LIMITS, parsePuzzles } from '../../engine';
import { against, round, timed } from './measure';

const UNITS = [
  '\n',
  ' \n',
  '\t\n',
  ' ',
  '\t',
  '.',
  '1',
  'a',
  ',',
  '|',
  '-',
  '#',
  '>',
  '"',
  '\\',
  '/',
  '=',
  '?',
  '(1,2)',
  '1 ',
  '. ',
  '.\n',
  'a\n',
  'a\n\n',
  '# a\n',
  '1 2\n',
  '1 .\n. 2\n\n',
  '"ab",\n',
  'a=b&',
  'wall ',
  '{"a":1}\n',
  '[1]',
  '[]',
  '()',
  '{}',
  '[[1,2],[2,1]]',
  "'",
  '`',
  '{"',
  '{"a":"',
  'TL1',
  'TL1a ',
  'a\nTL12345678\n',
  'seed "',
  '12:34 ',
  'pzprv3',
  'http://',
  '1x1:',
  '1/',
  '. .\t',
  ', ',
  '[ ]\n',
  '+-+-+\n|\n',
  '+---',
  'mashu/2/2/00\n',
  '1: (1,2)\n',
];
const FRAMES = [
  ['', '\n1 .\n. 2'],
  ['1 .\n', '\n. 2'],
  ['Zip ', 'x'],
  ['mashu/80/80/0\n', ''],
  ['{"a":', ''],
  ['', ''],
  ['1 .', '.\n. 2 .\n. . 3'],
  ['[[1,0],', '[0,2]]'],
  ['A.A\nB.B\n', 'x'],
];

const timeToRead = (text) => Math.min(...[0, 1].map(() => timed(() => parsePuzzles(text)).ms));

/** `growth` is the time at the limit over the time for a tenth as much, so 10 is linear. */
const runs = UNITS.flatMap((unit) =>
  FRAMES.map(([before, after]) => {
    const most = (LIMITS.textLength - 30) / unit.length;
    // The most that the limits on lines and on puzzles let through, too.
    const lines = (LIMITS.textLines - 5) / (unit.split('\n').length - 1);
    const counts = [most, Math.min(most, lines), LIMITS.textPuzzles - 1];
    const texts = counts.map((count) => before + unit.repeat(count) + after);
    const ms = Math.max(...texts.map(timeToRead));
    const tenth = timeToRead(before + unit.repeat(counts[1] / 10) + after);
    const growth = round(timeToRead(texts[1]) / tenth);
    return { text: JSON.stringify(`${before}${unit}…${after}`), ms: round(ms), growth };
  }),
).sort((a, b) => b.ms - a.ms);
console.table(runs.slice(0, 5));
console.log(
  `The slowest of ${runs.length} texts at the limit ${against(runs[0].ms < 100, '100 ms')}.`,
);
