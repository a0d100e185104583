import * as fc from 'fast-check';
import pzpr from 'pzpr';
import { expect, test } from 'vitest';
import { formatPuzzle, formatPuzzLink, formatTathamId, generate, parsePuzzle } from '../../engine';
import { tidyEdges } from '../../engine/core/geometry';
import { edgesOfSolution } from '../../engine/doors/kinds';
import { cellsOf, edgesOf, LINKS } from '../support/boards';

const PEARL = { kind: 'pearl', rows: 3, cols: 4, white: [1, 7], black: [0] };

test.each([
  ['https://puzz.link/p?mashu/4/3/l030', PEARL],
  ['Try this: http://pzv.jp/p.html?masyu_edit/4/3/l030', PEARL],
  ['mashu/4/3/l030.0', PEARL],
  ['4x3dt:BWeWd', PEARL],
  ['3 4\nb w - -\n- - - w\n- - - -', PEARL],
  ['Masyu\n3 4\n2 1 - -\n- - - 1\n- - - -\n[end]', PEARL],
  ['BW..\n...W\n....', PEARL],
  ['https://puzz.link/p?a=b&numlin/4/3/1i2g2g1i', LINKS],
  ['A...\nB.B.\nA...', LINKS],
  ['# A board\n4 3\nm...\nM.M.\nm...', LINKS],
  ['3 4\n5 - - -\n12 - 12 -\n5 - - -', LINKS],
  ['1...\n2.2.\n1...', LINKS],
])('reads %j', (text, puzzle) => expect(parsePuzzle(text).puzzle).toEqual(puzzle));

test.each(['3 4\n1 - - -\n2 - 2 -\n1 - - -', 'B...\nW.W.\nB...'])(
  '%j is of two kinds, so it needs one named',
  (text) => {
    expect(parsePuzzle(text).reason.code).toBe('ambiguous');
    expect(parsePuzzle(text, 'numberlink').puzzle).toEqual(LINKS);
    expect(parsePuzzle(text, 'pearl').puzzle.kind).toBe('pearl');
  },
);

test.each([
  ['https://puzz.link/p?mashu/f/4/3/l030', /variant/],
  ['https://puzz.link/p?mashu/v:/4/3/l030', /variant/],
  ['https://puzz.link/p?sudoku/4/4/1', /“sudoku” puzzle/],
  ['numlin/4/3/1i.g2g1i', /question-mark/],
  ['numlin/4/3/1i2g3g1i', /“2” appears only once, at row 2, column 1/],
  ['mashu/999/999/0', /2 to 80/],
  ['6x5:BaWz', /29 cells, but its board has 30/],
  ['6x5:BaXza', /“X”/],
  ['7x5dt#1', /random seed/],
  ['A..A\nB.B.\nA...', /“A” appears 3 times/],
])('refuses %j', (text, message) => expect(parsePuzzle(text).reason.message).toMatch(message));

test('Tatham’s ID is columns by rows, with long gaps added up', () => {
  expect(formatTathamId({ kind: 'pearl', rows: 5, cols: 6, white: [2], black: [0] })).toBe(
    '6x5:BaWza',
  );
});

const ascending = (cells) => cells.toSorted((a, b) => a - b);
const side = fc.integer({ min: 2, max: 20 });
const anyPuzzle = fc.record({ rows: side, cols: side }).chain((size) =>
  fc
    .tuple(
      fc.constantFrom('zip', 'pearl', 'numberlink'),
      fc.shuffledSubarray(cellsOf(size), { minLength: 2 }),
      fc.subarray(edgesOf(size)),
    )
    .map(([kind, cells, walls]) => {
      const half = cells.length >> 1;
      const clues = {
        zip: { numbers: cells, walls: tidyEdges(walls) },
        pearl: { white: ascending(cells.slice(0, half)), black: ascending(cells.slice(half + 1)) },
        numberlink: {
          pairs: cells.slice(0, half).map((cell, index) => ascending([cell, cells[half + index]])),
        },
      };
      return { kind, ...size, ...clues[kind] };
    }),
);

test('format then parse is the identity, in every format', () => {
  const property = fc.property(anyPuzzle, (puzzle) => {
    const texts = [
      formatPuzzle(puzzle),
      formatPuzzLink(puzzle),
      puzzle.kind === 'pearl' && formatTathamId(puzzle),
    ];
    for (const text of texts.filter(Boolean)) expect(parsePuzzle(text).puzzle).toEqual(puzzle);
  });
  fc.assert(property, { seed: 2, numRuns: 600 });
});

test('pzpr writes our links back character for character', () => {
  const property = fc.property(
    anyPuzzle.filter(({ kind }) => kind !== 'zip'),
    (puzzle) => {
      const link = formatPuzzLink(puzzle);
      const theirs = new pzpr.Puzzle({ type: 'player' }).open(link).getURL();
      expect(theirs.split('?')[1]).toBe(link.split('?')[1]);
      expect(parsePuzzle(theirs).puzzle).toEqual(puzzle);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 100 });
});

test.each(['pearl', 'numberlink'])(
  'pzpr accepts a generated %s answer, and only the whole of it',
  (kind) => {
    const { puzzle, solution } = generate({ kind, rows: 9, cols: 13, seed: 'pzpr' });
    // Its "arukone" is Numberlink with our rule that every cell is filled.
    const game = new pzpr.Puzzle({ type: 'player' }).open(
      formatPuzzLink(puzzle).replace('numlin', 'arukone'),
    );
    for (const [a, b] of edgesOfSolution(puzzle, solution)) {
      expect(game.check(true).complete).toBe(false);
      game.board
        .getb((a % 13) + (b % 13) + 1, Math.floor(a / 13) + Math.floor(b / 13) + 1)
        .setLine();
    }
    expect(game.check(true).complete).toBe(true);
  },
);
