import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatCode } from '../../engine';
import { version } from '../../package.json';
import { ONE_PATH } from '../support/boards';
import { COMMAND, linesOf, MADE, temporaryFolder, throughline, tool } from '../support/command';

test('it gives its version, and each command’s help has examples', () => {
  expect(throughline('--version').stdout).toBe(`${version}\n`);
  for (const name of ['', 'solve ', 'hint ', 'generate ', 'book '])
    expect(throughline(`${name}--help`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Examples:'),
    });
});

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

test('a book names the repeats that it leaves out, and is written through a symbolic link', () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'real.pdf'), 'old');
  symlinkSync('real.pdf', join(cwd, 'link.pdf'));
  const input = [ONE_PATH, MADE.puzzle, ONE_PATH].map(formatCode).join('\n');
  const { stderr } = throughline('book --from - --out link.pdf --force', { cwd, input });
  expect(stderr).toContain('(no. 3 in your list)');
  expect(readFileSync(join(cwd, 'real.pdf'), 'latin1')).toMatch(/^%PDF/);
});
