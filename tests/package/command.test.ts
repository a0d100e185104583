import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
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
import { draftOf, formatCaption, KIND_NAMES, symmetryKey } from '../../engine/doors/kinds';
import { version } from '../../package.json';
import { HOPELESS, ONE_PATH, TWO_PATHS } from '../support/boards';
import { COMMAND, temporaryFolder, throughline, tool } from '../support/command';

const OPTIONS = { kind: 'zip', rows: 6, cols: 6, difficulty: 'medium', edition: 2, seed: 'a b' };
const MADE = generate(OPTIONS);
const linesOf = ({ stdout }) => stdout.trimEnd().split('\n');

test('it gives its version, and each command’s help has examples', () => {
  expect(throughline('--version').stdout).toBe(`${version}\n`);
  for (const name of ['', 'solve ', 'hint ', 'generate ', 'book '])
    expect(throughline(`${name}--help`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Examples:'),
    });
});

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

test.each([
  ['solve missing.txt', '', /missing.txt: there is no such file/],
  ['solve .', '', /it is a folder/],
  ['solve -', '', /no text to read/],
  ['solve -', '1 . .\n. 2\n. . 3', /Line 2/],
  ['solve -', formatCode(ONE_PATH).slice(0, -1), /code/],
  ['solve -', readFileSync('public/icon/128.png').subarray(0, 300), /damaged|decoded|opened/],
  ['solve -', 'PK\x03\x04\0\0', /not text/],
  ['solve -', '%PDF-1.4\n[[[', /is a PDF/],
  [
    'solve -',
    `${formatCode(ONE_PATH).slice(0, -1)}\n${`${formatCode(ONE_PATH)}\n`.repeat(600)}`,
    /starts on line 1:/,
  ],
  ['book --kind zip --count 2 --out -', '', /standard output/],
  ['solve - --jsn', '', /unknown option/],
  ['generate sudoku', '', /Allowed choices/],
  ['generate zip --size 99', '', /5 to 12/],
  ['generate zip --count 1e3', '', /whole number/],
  ['generate zip --loop long', '', /not an option of Zip/],
  ['book --kind zip --count 1001 --out a.pdf', '', /1 to 1000/],
  ['book --kind zip --count 2 --out no/a.pdf', '', /no such file or folder/],
  ['book --kind zip --count 2 --title 数独 --out a.pdf', '', /title.*“数” \(U\+6570\)/],
  ['book --out a.pdf', '', /--kind and --count/],
])('“%s” with bad input gets one line, and exits with 2 (%#)', (words, input, cause) => {
  const cwd = temporaryFolder();
  const { status, stdout, stderr } = throughline(words, { input, cwd });
  expect([status, stdout, readdirSync(cwd)]).toEqual([2, '', []]);
  expect(stderr).toMatch(/^throughline: .+\n$/);
  expect(stderr).toMatch(cause);
});

test('a repeat in a file gets its own result, and a book says that it left it out', () => {
  const options = {
    input: [ONE_PATH, ONE_PATH, MADE.puzzle].map(formatCode).join('\n'),
    cwd: temporaryFolder(),
  };
  expect(linesOf(throughline('solve - --json', options))).toHaveLength(3);
  expect(throughline('book --from - --out a.pdf', options).stderr).toContain('Left out: 1 puzzle');
});

test('a sheet with a blank outer column says how it was read, until its size settles that', () => {
  const run = (input) => throughline('solve -', { input });
  const sheet = '1,,,\n,2,,\n,,3,\n';
  expect(run(sheet).stderr).toMatch(/Read as Zip 3 × 4\. The blank cells .* Put its size above/);
  expect(run(`3 rows by 3 columns\n${sheet}`)).toMatchObject({
    stdout: expect.stringMatching(/^Zip 3 × 3/),
    stderr: '',
  });
});

test('a choice may be in any case, and Pearl may be called Masyu', () => {
  const made = (words) => throughline(`generate ${words} --size 5 --seed a`).stdout;
  expect(made('Masyu --difficulty EASY --format Code')).toMatch(/^TL1\w+\n$/);
  expect(made('Masyu --difficulty EASY')).toBe(made('pearl --difficulty easy'));
  const cwd = temporaryFolder();
  expect(throughline('book --kind Zip --count 1 --trim a5 --out a.pdf', { cwd }).status).toBe(0);
  expect(tool('pdfinfo', join(cwd, 'a.pdf'))).toMatch(/Page size: +419\.\d+ x 595/);
});

test('a variant is named in its verdict, and beside its puzzle in print', () => {
  const input = [{ ...ONE_PATH, openEnd: true }, MADE.puzzle].map(formatCode).join('\n');
  expect(throughline('solve -', { input }).stdout.match(/Open end/g)).toHaveLength(1);
  const cwd = temporaryFolder();
  throughline('book --from - --worksheet A4 --out a.pdf', { input, cwd });
  expect(tool('pdftotext', '-layout', join(cwd, 'a.pdf'), '-')).toMatch(/\d +(\w+ · )?Open end/);
});

test('a closed standard error is no failure', async () => {
  const child = spawn(process.execPath, [COMMAND, 'generate', 'zip']);
  child.stderr.destroy();
  child.stdout.resume();
  expect((await once(child, 'close'))[0]).toBe(0);
});

test('one puzzle is what the engine makes of its seed', () =>
  expect(
    JSON.parse(
      throughline(['generate', 'zip', '--size', '6', '--seed', 'a b', '--format', 'json']).stdout,
    ),
  ).toEqual(MADE));

test.each(KIND_NAMES)(
  'a batch of %s repeats nothing, and is the same for any number of threads',
  (kind) => {
    const [one, three] = [1, 3].map(
      (jobs) =>
        throughline(
          `generate ${kind} --size 5 --difficulty easy --count 80 --seed a --jobs ${jobs}`,
        ).stdout,
    );
    expect(three).toBe(one);
    expect(new Set(parsePuzzles(one).puzzles.map(symmetryKey)).size).toBe(80);
  },
);

test.each(['text', 'json', 'code'])(
  'a batch in %s that is longer than any paste is solved whole',
  (format) => {
    const { stdout: input } = throughline(
      `generate zip --size 5 --difficulty easy --count 520 --seed a --format ${format}`,
    );
    const run = throughline('solve - --json', { input });
    expect([run.status, linesOf(run).length]).toEqual([0, 520]);
  },
);

test.each([
  ['a closed pipe', (child) => child.stdout.destroy(), 0],
  ['Ctrl+C', (child) => child.kill('SIGINT'), 130],
])('a batch streams, and %s ends it quietly', async (_, stop, exitCode) => {
  const child = spawn(process.execPath, [
    COMMAND,
    ...'generate zip --count 100000 --seed a'.split(' '),
  ]);
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  await once(child.stdout, 'data');
  stop(child);
  expect([(await once(child, 'close'))[0], errors]).toEqual([exitCode, '']);
});

// The `script` of other systems takes other arguments.
test.runIf(process.platform === 'linux')(
  'on a terminal, long work shows a bar, and a board has colour',
  () => {
    const onTerminal = (words) =>
      spawnSync('script', ['-qc', `${process.execPath} ${COMMAND} ${words}`, '/dev/null'], {
        encoding: 'utf8',
        env: { PATH: process.env.PATH, TERM: 'xterm-256color' },
      }).stdout;
    expect(
      onTerminal(
        'generate zip --size 9 --difficulty hard --count 40 --seed a --jobs 1 > /dev/null',
      ),
    ).toMatch(/Generating [█░]+ \d+\/40/);
    expect(onTerminal(`solve ${formatCode(ONE_PATH)}`)).toContain('\x1b[36m');
  },
);

test('a file is replaced only when asked', () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'a.pdf'), 'precious');
  const words = 'book --kind zip --size 5 --count 2 --out a.pdf';
  expect(throughline(words, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(readFileSync(join(cwd, 'a.pdf'), 'utf8')).toBe('precious');
  expect(throughline(`${words} --force`, { cwd }).status).toBe(0);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'a.pdf'), 'latin1').slice(0, 4)]).toEqual([
    ['a.pdf'],
    '%PDF',
  ]);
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

test('a book names the repeats that it leaves out, and is written through a symbolic link', () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'real.pdf'), 'old');
  symlinkSync('real.pdf', join(cwd, 'link.pdf'));
  const input = [ONE_PATH, MADE.puzzle, ONE_PATH].map(formatCode).join('\n');
  const { stderr } = throughline('book --from - --out link.pdf --force', { cwd, input });
  expect(stderr).toContain('(no. 3 in your list)');
  expect(readFileSync(join(cwd, 'real.pdf'), 'latin1')).toMatch(/^%PDF/);
});
