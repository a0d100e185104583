import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import {
  formatCode,
  formatPuzzle,
  formatSvg,
  generate,
  hint,
  parsePuzzles,
  solve,
} from '../../engine';
import { draftOf, formatCaption } from '../../engine/doors/kinds';
import { HOPELESS, ONE_PATH, TWO_PATHS } from '../support/boards';
import { linesOf, MADE, OPTIONS, temporaryFolder, throughline, tool } from '../support/command';

test('a Zip is drawn with its walls and arrows, with no colour in a pipe', () =>
  expect(linesOf(throughline('solve -', { input: formatPuzzle(ONE_PATH) }))).toEqual([
    'Zip 3 × 3: Exactly one answer.',
    '┏━━━━━━━━━━━┓',
    '┃ 1─→───→─┐ ┃',
    '┃━━━      ↓ ┃',
    '┃ ┌─←─2─←─┘ ┃',
    '┃ ↓         ┃',
    '┃ └─→───→─3 ┃',
    '┗━━━━━━━━━━━┛',
    '→→↓←←↓→→',
  ]));

test('a text, a code, a link, a caption, a PNG and a JPEG all give the same result', () => {
  const folder = temporaryFolder();
  const [svg, png] = [join(folder, 'a.svg'), join(folder, 'a.png')];
  writeFileSync(svg, formatSvg(MADE.puzzle));
  tool('rsvg-convert', svg, '-o', png);
  const code = formatCode(MADE.puzzle);
  const inputs = [
    `\ufeff${formatPuzzle(MADE.puzzle).replaceAll('\n', '\r\n')}`,
    `https://example.test/#/play/${code}`,
    formatCaption({ options: OPTIONS }),
    Buffer.from(`\ufeff${formatPuzzle(MADE.puzzle)}`, 'utf16le'),
    JSON.stringify(MADE),
    readFileSync(png),
    Buffer.concat([readFileSync(png), Buffer.from('A phone’s own data')]),
    jpeg.encode(PNG.sync.read(readFileSync(png)), 85).data,
  ];
  const runs = [
    ...inputs.map((input) => throughline('solve - --json', { input })),
    ...[png, code].map((file) => throughline(['solve', file, '--json'])),
  ];
  for (const { stdout, status } of runs)
    expect([JSON.parse(stdout), status]).toEqual([solve(MADE.puzzle), 0]);
});

/** Where the stored pixel at x, y is shown, for each number of the Exif standard. */
const ORIENTATIONS = [
  [2, (x, y, last) => [last - x, y]],
  [3, (x, y, last) => [last - x, last - y]],
  [4, (x, y, last) => [x, last - y]],
  [5, (x, y) => [y, x]],
  [6, (x, y, last) => [last - y, x]],
  [7, (x, y, last) => [last - y, last - x]],
  [8, (x, y, last) => [y, last - x]],
];

test.each(ORIENTATIONS)('a JPEG with orientation %i is read as it is shown', (number, shownAt) => {
  const [svg, png] = ['a.svg', 'a.png'].map((name) => join(temporaryFolder(), name));
  writeFileSync(svg, formatSvg(MADE.puzzle));
  tool('rsvg-convert', svg, '-o', png);
  const { data: shown, width, height } = PNG.sync.read(readFileSync(png));
  const data = Buffer.alloc(shown.length);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = shownAt(pixel % width, Math.floor(pixel / width), width - 1);
    data.writeUInt32LE(shown.readUInt32LE(4 * (y * width + x)), 4 * pixel);
  }
  // “Exif”, a TIFF header, and a directory with that one tag.
  const tiff = `457869660000 4d4d002a00000008 0001 0112 0003 00000001 000${number}0000 00000000`;
  const exifBuffer = Buffer.from(tiff.replaceAll(' ', ''), 'hex');
  const input = jpeg.encode({ data, width, height, exifBuffer }, 90).data;
  expect(JSON.parse(throughline('solve - --json', { input }).stdout)).toEqual(solve(MADE.puzzle));
});

test('a hint is the engine’s, in JSON or in words', () => {
  const input = formatPuzzle(MADE.puzzle);
  const expected = hint(MADE.puzzle, { lines: [], crosses: [] });
  expect(JSON.parse(throughline('hint - --json', { input }).stdout)).toEqual(expected);
  expect(throughline('hint -', { input }).stdout).toContain(expected.steps[0].reason.message);
});

test.each(['solve', 'hint'])(
  '%s exits with 1 for no answer or several, after all the results',
  (name) => {
    for (const puzzle of [HOPELESS, TWO_PATHS]) {
      const run = throughline(`${name} - --json`, {
        input: [puzzle, ONE_PATH].map(formatCode).join('\n'),
      });
      expect([run.status, linesOf(run).length]).toEqual([1, 2]);
    }
  },
);

test('a sheet with a blank outer column says how it was read, until its size settles that', () => {
  const run = (input) => throughline('solve -', { input });
  const sheet = '1,,,\n,2,,\n,,3,\n';
  expect(run(sheet).stderr).toMatch(/Read as Zip 3 × 4\. The blank cells .* Put its size above/);
  expect(run(`3 rows by 3 columns\n${sheet}`)).toMatchObject({
    stdout: expect.stringMatching(/^Zip 3 × 3/),
    stderr: '',
  });
});

test('a Numberlink keeps the labels of its text or its picture', () => {
  const { puzzle } = generate({ kind: 'numberlink', rows: 6, cols: 6, seed: 'labels' });
  const labels = puzzle.pairs.map((_, pair) => String(2 * pair + 3));
  const { clues } = draftOf(puzzle);
  const text = clues.map((clue, cell) => (labels[clue - 1] ?? '.') + (cell % 6 < 5 ? ' ' : '\n'));
  const svg = join(temporaryFolder(), 'a.svg');
  writeFileSync(svg, formatSvg({ ...puzzle, labels }));
  tool('rsvg-convert', svg, '-o', `${svg}.png`);
  for (const input of [text.join(''), readFileSync(`${svg}.png`)]) {
    const board = linesOf(throughline('solve -', { input })).slice(1).join('');
    expect([...new Set(board.match(/\d+/g))].sort()).toEqual(labels.toSorted());
  }
});

test('the brackets round a long number hide no wall', () => {
  const code = 'TL1Uj6Yr2vHWVgAFQLTo12hXPCFh77A8';
  const [hinted, solved] = ['hint', 'solve'].map((name) => throughline([name, code]).stdout);
  expect(hinted).toContain('[13]');
  expect(hinted.match(/┃/g)).toEqual(solved.match(/┃/g));
});

test('a link without its scheme, or a game ID, stands for a file', () => {
  for (const given of ['puzz.link/p?mashu/4/3/l030', '6x5:BaWza'])
    expect(throughline(['solve', given, '--json']).stdout).toBe(
      `${JSON.stringify(solve(parsePuzzles(given).puzzles[0]))}\n`,
    );
});

test('a caption of another kind than --kind is refused', () =>
  expect(
    throughline('solve - --kind pearl', { input: formatCaption({ options: OPTIONS }) }),
  ).toMatchObject({ status: 2, stderr: expect.stringContaining('names a Zip') }));
