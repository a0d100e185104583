import { expect, test } from 'vitest';
import {
  formatCode,
  formatPuzzle,
  formatPuzzLink,
  LIMITS,
  parsePuzzle,
  parsePuzzles,
} from '../../engine';
import { readingsOf } from '../../engine/api/parse';
import { LINKS, seeded } from '../support/boards';
import { anyBoard, pzprOf, withWords, WRITERS } from '../support/written';

const PEARL = { kind: 'pearl', rows: 3, cols: 4, white: [1, 7], black: [0] };
/** Typed into a blank cell, these are clues, and the board is truly another. */
const isClue = (words) => /^\w\w?$/.test(words);

test.each(Object.entries(WRITERS))(
  '%s: words before, after or beside any line never give another board',
  (name, write) => {
    const below = seeded(name.length);
    const tally = { read: 0, tried: 0 };
    while (tally.tried < 400) {
      const puzzle = anyBoard(below);
      const clean = write(puzzle);
      if (!clean || !parsePuzzle(clean).ok) continue;
      expect(parsePuzzle(clean).puzzle, clean).toEqual(puzzle);
      for (let round = 0; round < 8; round++) {
        const { text, added } = withWords(below, clean);
        if (['commas', 'tabs'].includes(name) && added.some(isClue)) continue;
        const parsed = parsePuzzles(text);
        tally.tried++;
        if (!parsed.ok) continue;
        tally.read++;
        expect(parsed.puzzles, text).toEqual([puzzle]);
        for (const word of added.join(' ').match(/\b(hello|thanks|Monday|luck|club|phone)\b/g) ??
          [])
          expect(parsed.ignored?.join(), text).toContain(word);
      }
    }
    // A reader that refused everything would pass the rest.
    expect(tally.read).toBeGreaterThan(tally.tried / 8);
  },
);

test.each(Object.entries(WRITERS))(
  '%s: a board in a message is read, and the message is what is left out',
  (name, write) => {
    const below = seeded(3);
    const [above, under] = [
      ['Dear all,', 'Here is no. 12, from 2026-07-13. It took me 4 minutes... Hmm.'],
      ['Good luck!', '-- Sam'],
    ];
    for (let round = 0; round < 30; round++) {
      const puzzle = anyBoard(below);
      const clean = write(puzzle);
      const alone = clean && parsePuzzle(clean);
      if (!alone?.ok) continue;
      const text = [...above, '', clean, '', ...under].join('\n');
      expect(parsePuzzle(text), text).toEqual({
        ok: true,
        puzzle,
        ignored: [...above, ...(alone.ignored ?? []), ...under],
      });
    }
  },
);

test.each([
  '> ',
  '> > ',
  '[10:32] Me: ',
  '[31/12/2026, 10:32:01] Sam B: ',
  '31/12/2026, 10:32 - Sam: ',
  '10:32 <sam> ',
  'Sam: ',
  '    ',
])(
  'our own copy is read with %j on its first line or on all, and needs no checking by eye',
  (prefix) => {
    for (const kind of ['zip', 'pearl', 'numberlink']) {
      const puzzle = anyBoard(seeded(2), kind);
      for (const start of [/^/, /^/gm])
        expect(readingsOf(formatPuzzle(puzzle).replace(start, prefix))).toMatchObject({
          isExact: true,
          readings: [{ puzzles: [puzzle] }],
        });
    }
  },
);

test('only codes, links and our own copies need no checking by eye', () =>
  expect(
    ['code', 'link', 'game ID', 'dots', 'json', 'pzprv3'].map(
      (name) => readingsOf(WRITERS[name](PEARL)).isExact,
    ),
  ).toEqual([true, true, true, false, false, false]));

test.each([
  ['Me: . W . .\n. . . B\nW . . .\n. . . .', 'unread-line', /^Line 1: .*“Me:”/],
  ['. W . .\n. . . B\nW . . .\n. . . . bye now', 'unread-line', /^Line 4: .*“bye now”/],
  ['.W..\n...B\nW..\n....', 'ragged', /^Line 3: “W..” has 3 cells/],
  ['W . .\n. * .\n. . B', 'unknown-cell', /^Line 2: “\*” at row 2, column 2/],
  ['W . .\n. • .\n. . B', 'unknown-cell', /^Line 3: “B”/],
  ['W . .\n. . B\nThere is also a white pearl at (2, 1)', 'unread-line', /^Line 3: /],
  [
    `${formatPuzzLink(PEARL)}\nand 1 . . 2 too\nor . 3 . 4 so`,
    'unread-line',
    /^Line 2: .*another board/,
  ],
  [`${formatPuzzle(PEARL)}\n\nZip, 6 rows by 6 columns`, 'cut-short', /^Line 6: The title/],
  ['[[1,0,0],\n[0,2,0],\n[0,0', 'unread-list', /After row 2/],
  ['{"gridSize":3,"orderedSequence":[0,8],"blocked":[4]}', 'malformed', /“blocked”/],
  ['See https://puzz.link/p?nurikabe/5/5/g5k2o1k3g', 'unknown-kind', /“nurikabe”/],
  ['https://example.test/js/loopy.html#7x7t0:a2b3', 'unknown-kind', /“loopy”/],
  ['https://example.test/penpa/#m=solve&p=7VRNb', 'no-grid', /does not hold a puzzle/],
  ['top: W . . B, then . . W .', 'no-grid', /not in a shape that can be read/],
])('%j is refused by its line and cause', (text, code, message) =>
  expect(parsePuzzles(text).reason).toMatchObject({
    code,
    message: expect.stringMatching(message),
  }),
);

test.each([
  ['a word that could be a row', 'haha\nA..A\n.BB.\n....', ['4x4', '3x4']],
  [
    'boards side by side',
    'W . W .   . . . B\n. . . .   . . . .\n. . B .   . W . .\n. . . .   . . . .',
    ['4x8', '4x4 4x4'],
  ],
  ['a title and a blank row', 'Sunday,,\n,,\n1,,\n,2,\n,,3', ['4x3', '3x3']],
])('%s has two readings', (_, text, sizes) => {
  expect(parsePuzzles(text).reason.code).toBe('ambiguous');
  expect(
    readingsOf(text).readings.map(({ puzzles }) =>
      puzzles.map(({ rows, cols }) => `${rows}x${cols}`).join(' '),
    ),
  ).toEqual(sizes);
});

test.each([PEARL, LINKS])(
  'the lines and crosses that pzpr saves come along with a $kind',
  (puzzle) => {
    const game = pzprOf(puzzle);
    game.board.getb(2, 1).setLine();
    game.board.getb(7, 2).setLine();
    game.board.getb(3, 4).setPeke();
    game.metadata.author = 'A {setter} /\n1 . .';
    const file = game.getFileData(1, { history: true });
    const link = `https://puzz.link/p?${encodeURI(file.split('\n\n')[0].replaceAll('\n', '/'))}`;
    for (const text of [file, file.replaceAll('\n', '\r\n'), link])
      expect(parsePuzzle(text)).toMatchObject({
        puzzle,
        marks: {
          lines: [
            [0, 1],
            [3, 7],
          ],
          crosses: [[5, 9]],
        },
      });
  },
);

test.each([
  ['passallcell', LINKS],
  ['dontpassallcell', { ...LINKS, emptyCells: true }],
])('an Arukone file with %s is read by that rule', (flag, puzzle) =>
  expect(parsePuzzle(`pzprv3\narukone\n3\n4\n${flag}\nA . . . \nB . B . \nA . . . \n`)).toEqual({
    ok: true,
    puzzle,
  }),
);

test('the most puzzles that a text may hold are read, as codes and as pictures', () => {
  const below = seeded(4);
  const puzzles = Array.from({ length: LIMITS.textPuzzles }, () => anyBoard(below, 'pearl'));
  for (const write of [formatCode, formatPuzzle])
    expect(parsePuzzles(puzzles.map(write).join('\n\n')).puzzles).toEqual(puzzles);
});

test.each([...'[](){}<>"\'`“” \t\u00a0', '[]', '()', '{}', '""', '[ ]', '{"'])(
  'a run of %j at the limit gives the board or a refusal',
  (unit) => {
    for (const [before, after] of [
      ['', '\nB W . .\n. . . W\n. . . .'],
      ['B W . .\n. . ', ' . W\n. . . .'],
      ['[[1,0],', '[0,2]]'],
      ['{"a":', ''],
    ]) {
      const parsed = parsePuzzle(
        before + unit.repeat((LIMITS.textLength - 40) / unit.length) + after,
      );
      if (parsed.ok)
        expect([
          PEARL,
          { kind: 'zip', rows: 2, cols: 2, numbers: [0, 3], walls: [] },
        ]).toContainEqual(parsed.puzzle);
      else expect(parsed.reason.message.length).toBeLessThan(300);
    }
  },
);

test.each([
  ['a word in place of a cell', '1 . .\n. abc .\n. . 2'],
  ['a time after a row of zeros', '1 0 2\n1 0 2\n0 0 0 10:32 Me:'],
  ['a clue after words, in a sheet’s first row', 'why? B,,,\n,W,,\n,,,B\n,,W,'],
  ['a title in the middle of a sheet', '1,,,,\n,,2,,\nReport,,,,\n,,,,\n,,,,3\n,4,,,\n,,,,5'],
  ['a word that makes a row of pairs', '....\nABCB\nDCDA\nnoon\n....'],
])('%s is refused', (_, text) => expect(parsePuzzle(text).ok).toBe(false));

const ZIP = '1 . .\n. 2 .\n. . 3';
const OTHER_ZIP = '3 . .\n. 2 .\n. . 1';

test.each([
  [
    'walls under a label that repeats',
    `${ZIP}\nWall: between 1 and 2\nWall: between 2 and 3`,
    'unread-line',
  ],
  ['a stroke under part of a row', '1 . . .\n  ___\n. 2 . .\n. . . .\n4 . . 3', 'ambiguous-walls'],
  [
    'a legend that swaps the pearls',
    'Masyu (1 = black, 2 = white)\n0 1 0\n2 0 0\n0 0 1',
    'unread-line',
  ],
  ['a variant between two boards', `${ZIP}\nOpen end\n\n${OTHER_ZIP}`, 'ambiguous'],
  [
    'a kind that is only mentioned',
    'Thanks Pearl!\n1 . . 2\n. . . .\n. . . .\n1 . . 2',
    'ambiguous',
  ],
  ['an unknown mark for empty cells', '1 x x\nx 2 x\nx x 3', 'unknown-cell'],
])('%s is refused by its cause', (_, text, code) =>
  expect(parsePuzzles(text).reason?.code).toBe(code),
);

test.each([
  [`Zip\nOpen end\n${ZIP}\n\nZip\n${OTHER_ZIP}`, [true, undefined]],
  [`Zip\n${ZIP}\n\nZip (open end)\n${OTHER_ZIP}`, [undefined, true]],
  [`${ZIP}\nOpen end`, [true]],
])('a variant goes to its own board in %j', (text, expected) =>
  expect(parsePuzzles(text).puzzles.map(({ openEnd }) => openEnd)).toEqual(expected),
);

test.each([
  ['a kind that does not fit', `Hi Pearl,\n${ZIP}`],
  ['a word like a code', `${ZIP}\nsent from my TL1000`],
  ['a link with a date', `${ZIP}\nhttps://example.com/?archive/2024/05`],
  ['a title under the last board', `${ZIP}\n\nPearl 7x7`],
  ['words after a drawing’s frame', `${formatPuzzle(parsePuzzle(ZIP).puzzle).trimEnd()} good luck`],
  [
    '“from one” in other words',
    'From one of my friends\nZip, 3 rows by 3 columns, as (row, column) from 0\n1: (0,0)\n2: (1,1)\n3: (2,2)',
  ],
])('%s is only left out', (_, text) =>
  expect(parsePuzzle(text)).toEqual({ ...parsePuzzle(ZIP), ignored: expect.any(Array) }),
);

test('dashes that autocorrect has joined are two cells', () => {
  expect(parsePuzzle('1—-\n-2—\n—3-\n—-4').puzzle.numbers).toEqual([0, 5, 10, 15]);
});
