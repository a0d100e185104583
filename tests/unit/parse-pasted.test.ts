import pzpr from 'pzpr';
import { expect, test } from 'vitest';
import {
  formatCode,
  formatPuzzle,
  formatPuzzLink,
  formatTathamId,
  generate,
  LIMITS,
  parsePuzzle,
  parsePuzzles,
} from '../../engine';
import { readingsOf } from '../../engine/api/parse';
import { tidyEdges } from '../../engine/core/geometry';
import { KIND_NAMES, KINDS } from '../../engine/doors/kinds';
import { edgesOf, LINKS, seeded, shuffled } from '../support/boards';

const [zip, pearl, links] = ['zip', 'pearl', 'numberlink'].map(
  (kind) => generate({ kind, rows: 6, cols: 7, seed: 'pasted', walls: true }).puzzle,
);
const ZIP = { kind: 'zip', rows: 3, cols: 3, numbers: [0, 4, 8], walls: [] };
const gridOf = (puzzle) => formatPuzzle(puzzle).split('\n').slice(1).join('\n');
const prefixed = (prefix, text) => text.replace(/^/gm, prefix);
const pzprv3Of = (puzzle) =>
  new pzpr.Puzzle({ type: 'player' }).open(formatPuzzLink(puzzle)).getFileData();
const pointOf = (cell) => `(${cell % 7},${Math.floor(cell / 7)})`;
const ADC = [
  `SIZE 7X6`,
  `LINE_NUM ${links.pairs.length}`,
  ...links.pairs.map((ends, index) => `LINE#${index + 1} ${ends.map(pointOf).join('-')}`),
].join('\n');
const SAVE_FILE = `SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Pearl\nCPARAMS :5:7x6dt\nDESC    :9:${formatTathamId(pearl).slice(4)}`;
const wrapped = (link, quote) =>
  `Try ${link.slice(0, -9)}\n${quote}${link.slice(-9, -4)}\n${quote}${link.slice(-4)}\n\nbye`;

test.each([
  ...['// ', '# ', '> ', '>> '].map((prefix) => [prefixed(prefix, formatPuzzle(zip)), zip]),
  [`/**\n${prefixed(' * ', formatPuzzle(zip))}\n */`, zip],
  [`/*\n${formatPuzzle(pearl)}\n*/`, pearl],
  [`${prefixed('// ', gridOf(pearl))}\nfunction solve() is below`.replace('()', ''), pearl],
  ['grid = [\n  "A...",\n  "B.B.",\n  "A...",\n]', LINKS],
  [`['A...', 'B.B.', 'A...']`, LINKS],
  ['0...\n1.1.\n0...', LINKS],
  ['A...\n*.*.\nA...', LINKS],
  ['A...\n`.`.\nA...', LINKS],
  ['`1 . .\n. 2 .\n. . 3`', ZIP],
  ['3 3\n1...2...3', ZIP],
  ['3x3, as (x, y), 1-based\n1: (1, 1)\n2: (2, 2)\n3: (3, 3)', ZIP],
  ...[pearl, links].flatMap((puzzle) => [
    [pzprv3Of(puzzle), puzzle],
    [
      `https://puzz.link/p?type=editor&${encodeURIComponent(pzprv3Of(puzzle).replaceAll('\n', '/'))}`,
      puzzle,
    ],
    [wrapped(formatPuzzLink(puzzle), ''), puzzle],
    [wrapped(formatPuzzLink(puzzle), '> '), puzzle],
  ]),
  [`${formatPuzzLink(pearl)}\n\n> ${formatPuzzLink(pearl)}`, pearl],
  ['`,,1\n2,,\n,3,`', { ...ZIP, numbers: [2, 3, 7] }],
  [ADC, links],
  [SAVE_FILE, pearl],
  [`https://example.test/pearl.html#${encodeURIComponent(formatTathamId(pearl))}`, pearl],
])('reads %j', (text, puzzle) => expect(parsePuzzle(text).puzzle).toEqual(puzzle));

test.each([
  ['Zip 4x4\n1 . . .\n. 2 . .\n. . 3 .', /title says 4 by 4.*3 rows/],
  ['0 . .\n. 1 .\n. . 2', /“0” at row 1, column 1/],
  ['W . ?\n. B .\n? . W\nB . .', /“\?”/],
  ['3 4\n1....2.....3', /3 or 4 cells long/],
  ['1: (0, 0)\n2: (1, 1)', /coordinates needs a heading/],
  ['| | | | |\n|---|---|---|---|\n|1| | | |\n| | | |2|', /3 rows, and without them 2/],
  [ADC.replace('7X6', '7X6X2'), /2 layers/],
  [SAVE_FILE.replace(':Pearl', ':Loopy'), /“Loopy” puzzle/],
  [pzprv3Of(pearl).replace('.', '-'), /Question-mark/],
  [
    `${formatPuzzle(pearl)}\n\n${formatPuzzle(links).replace(' .', '')}`,
    /^Line 10: Row 1 has 6 cells/,
  ],
])('refuses %j', (text, message) => expect(parsePuzzle(text).reason?.message).toMatch(message));

test.each([
  ['pictures', [zip, pearl, links].map(formatPuzzle).join('\n'), [zip, pearl, links]],
  ['links and IDs', [formatPuzzLink(links), formatTathamId(pearl)].join('\n'), [links, pearl]],
  ['bare grids', `First\n\n${gridOf(pearl)}\n\nSecond\n${gridOf(pearl)}\n\nEnjoy`, [pearl, pearl]],
  ['sized grids', `7 6\n${gridOf(links)}\n4 3\nA...\nB.B.\nA...\n0 0`, [links, LINKS]],
  ['a JSON list', JSON.stringify([zip, pearl]), [zip, pearl]],
  ['JSON lines', [zip, pearl].map((each) => JSON.stringify(each)).join('\n'), [zip, pearl]],
])('several %s are all read, and never taken for one', (_, text, puzzles) => {
  expect(parsePuzzles(text).puzzles).toEqual(puzzles);
  expect(parsePuzzle(text).reason.code).toBe('several');
});

/** Each of these formats states its size. */
const WRITTEN = [
  ...[zip, pearl, links].flatMap((puzzle) =>
    [formatPuzzle(puzzle), JSON.stringify(puzzle)].map((text) => [text, puzzle]),
  ),
  ...[pearl, links].flatMap((puzzle) =>
    [formatPuzzLink(puzzle), pzprv3Of(puzzle)].map((text) => [text, puzzle]),
  ),
  [formatTathamId(pearl), pearl],
  [SAVE_FILE, pearl],
  [ADC, links],
];

test('a text that is cut off anywhere is refused, unless it still holds the whole puzzle', () => {
  for (const [text, puzzle] of WRITTEN)
    for (let length = 0; length < text.length; length++) {
      const parsed = parsePuzzle(text.slice(0, length));
      if (parsed.ok) expect(parsed.puzzle, text.slice(0, length)).toEqual(puzzle);
    }
});

test('no damage makes it throw, and every refusal is a whole sentence', () => {
  const below = seeded(15);
  const debris = [...'\n\n\t ,;|/#`"()[]{}%-.019AWx?', '\n\n', '//', '%3A', '99999999999'];
  for (let round = 0; round < 4000; round++) {
    let [text] = WRITTEN[below(WRITTEN.length)];
    for (let edits = 1 + below(4); edits > 0; edits--) {
      const place = below(text.length);
      text = text.slice(0, place) + debris[below(debris.length)] + text.slice(place + below(3));
    }
    const parsed = parsePuzzles(text);
    if (!parsed.ok) expect(parsed.reason.message, text).toMatch(/^(?!.*(undefined|NaN))[^]*[.”]$/);
  }
});

test.each([
  ['a separator that ends each row', '1,,,\n,2,,\n,,3,', ['3x4', '3x3']],
  ['a blank row above', '\t\t\n1\t\t\n\t2\t\n\t\t3', ['4x3', '3x3']],
  ['a blank row at each end', ',,\n1,,\n,,2\n,,', ['4x3', '3x3', '3x3']],
  ['a margin that its title settles', 'Zip 3x3\n1,,,\n,2,,\n,,3,', ['3x3']],
  ['blank rows in turn', '1,,,2\n,,,\n,3,,\n,,,\n,,3,\n,,,\n1,,,2', ['7x4', '4x4']],
  ['a blank line', 'W..\n.W.\n...\n..B\n\nB..\n...\n...\n.W.', ['4x3', '8x3']],
  ['a square with a blank edge', '1,,\n,2,\n,,', ['3x3']],
  ['cells on one line', '3 4\n1....2.....3', ['4x3', '3x4']],
  ['a blank heading', '| | | | |\n|---|---|---|---|\n|1| | | |\n| | | |2|', ['3x4', '2x4']],
  ['two kinds', 'W . B\n. . .\nW . B', ['3x3', '3x3']],
])('whoever can be asked is given each reading of %s', (_, text, sizes) =>
  expect(
    readingsOf(text).readings.map(({ puzzles: [{ rows, cols }] }) => `${rows}x${cols}`),
  ).toEqual(sizes),
);

test('for a program, a blank margin is part of the board', () =>
  expect(parsePuzzle('1,,,\n,2,,\n,,3,').puzzle).toMatchObject({ rows: 3, cols: 4 }));

test('more puzzles than the limit are refused by name', () =>
  expect(parsePuzzles('mashu/2/2/00\n'.repeat(501)).reason.message).toContain('500 puzzles'));

test('all that we write is read back, at every size and shape', () => {
  const below = seeded(5);
  for (const kind of KIND_NAMES) {
    const { min, max } = LIMITS.side[kind];
    const sides = [...Array(max + 1).keys()].slice(min);
    const shapes = sides.flatMap((rows) =>
      sides
        .filter((cols) => Math.max(rows, cols) <= 12 || below(max > 20 ? 60 : 2) === 0)
        .map((cols) => [rows, cols]),
    );
    for (const [rows, cols] of [...shapes, [min, max], [max, min], [max, max]]) {
      const cells = shuffled(below, [...Array(rows * cols).keys()]);
      const clues = cells.slice(
        0,
        2 * (1 + below(Math.min(600, cells.length >> 1) >> below(4) || 1)),
      );
      const byCell = (a, b) => a - b;
      const split = below(clues.length + 1);
      const own = {
        zip: {
          numbers: clues,
          walls: tidyEdges(edgesOf({ rows, cols }).filter(() => below(6) === 0)),
          ...(below(4) === 0 && { openEnd: true }),
        },
        numberlink: {
          pairs: clues.flatMap((cell, index) =>
            index % 2 ? [] : [[cell, clues[index + 1]].sort(byCell)],
          ),
          ...(below(4) === 0 && { emptyCells: true }),
        },
        pearl: {
          white: clues.slice(0, split).sort(byCell),
          black: clues.slice(split).sort(byCell),
        },
      }[kind];
      const puzzle = { kind, rows, cols, ...own };
      const texts = [
        formatPuzzle(puzzle),
        JSON.stringify(puzzle),
        formatPuzzLink(puzzle),
        formatCode(puzzle),
        kind === 'pearl' && formatTathamId(puzzle),
      ];
      for (const text of texts.filter(Boolean)) {
        const { readings, reason } = readingsOf(text);
        const read = readings?.[0].puzzles[0];
        expect(
          read?.walls ? { ...read, walls: tidyEdges(read.walls) } : read,
          reason?.message,
        ).toEqual(puzzle);
      }
    }
  }
});

test('no puzzle is lost beside another, whatever their formats', () => {
  const link = 'https://puzz.link/p?mashu/4/3/l030';
  const grid = 'Numberlink\nA . A\nB . B';
  const drawn = formatPuzzle(KINDS.zip.example.puzzle);
  const kindsIn = (text) =>
    parsePuzzles(text)
      .puzzles?.map(({ kind }) => kind)
      .join();
  expect(kindsIn(`${link} and https://puzz.link/p?numlin/3/2/1g12g2`)).toBe('pearl,numberlink');
  expect(kindsIn(`${grid}\n\n${drawn}`)).toBe('numberlink,zip');
  expect(kindsIn(`${drawn}\n\n${grid}\n\n${link}\n\n1 .\n. 2`)).toBe('zip,numberlink,pearl,zip');
  expect(parsePuzzles(`${link},https://puzz.link/p?nurikabe/2/2/1i`).reason.message).toContain(
    'nurikabe',
  );
});

test.each([
  ['Zip, diagonal moves allowed\n1 .\n. 2', 'diagonal moves allowed'],
  ['1 .\n. 2\nDiagonal moves are allowed', 'Diagonal moves are'],
  ['Numberlink with bridges\nA . A\nB . B', 'with bridges'],
])('other rules in %j are refused by name', (text, name) => {
  expect(parsePuzzle(text).reason).toMatchObject({
    code: 'variant',
    message: expect.stringContaining(name),
  });
  expect(parsePuzzle(text.replace(/^(.*(allowed|bridges))$/m, 'Not $1')).ok).toBe(true);
});

test.each(['1 · ·\n· · ·\n· · 2', '1\u00a0.\u00a0.\n.\u00a0.\u00a0.\n.\u00a0.\u00a02'])(
  'the refusal of %j, saved in a Windows code page, names the encoding',
  (text) => {
    expect(parsePuzzle(text).ok).toBe(true);
    expect(parsePuzzle(Buffer.from(text, 'latin1').toString()).reason.message).toContain('UTF-8');
    expect(parsePuzzle(text.replace('2', '?')).reason.message).not.toContain('UTF-8');
  },
);

test('lines that cannot come along with a list of puzzles are said to be left out', () => {
  const played = new pzpr.Puzzle().open(formatPuzzLink(KINDS.pearl.example.puzzle));
  const withAnother = () => `${played.getFileData()}\n\n${formatCode(KINDS.zip.example.puzzle)}`;
  expect(parsePuzzles(withAnother())).not.toHaveProperty('ignored');
  played.board.getb(2, 1).setLine();
  expect(parsePuzzles(withAnother())).toMatchObject({
    puzzles: [{ kind: 'pearl' }, { kind: 'zip' }],
    ignored: [expect.stringContaining('lines and crosses')],
  });
});
