import { describe, expect, test } from 'vitest';
import { likeliest } from '../../engine/api/choose-board';
import { edgesOfPath, orRefusal, tidyEdges } from '../../engine/doors/core';
import { readGrid } from '../../engine/doors/kinds';

const [WHITE, BLACK, BLUE, PALE_BLUE] = [
  [1, 1, 1, 1],
  [0, 0, 0, 1],
  [0.1, 0.45, 1, 1],
  [0.8, 0.9, 1, 1],
];
const written = (words, style) => ({
  words,
  size: 20,
  weight: 700,
  colour: BLACK,
  offset: 0,
  isOnDisc: false,
  ...style,
});
const bar = (edge, colour = BLACK, width = 4) => ({ edge, pen: { colour, width, isThin: false } });

/** `picture` has a word for each cell, and a slash between rows. `paint` gives more of a cell. */
function gridOf(picture, { paint = () => ({}), ...rest } = {}) {
  const rows = picture.split('/').map((row) => row.trim().split(/ +/));
  const cells = rows.flat().map((words, cell) => ({
    texts: words === '.' ? [] : [written(words)],
    colour: WHITE,
    ...paint(cell, words),
  }));
  const size = { rows: rows.length, cols: rows[0].length };
  const box = { left: 0, top: 0, width: 300, height: 300 };
  return { source: 'look', ...size, box, background: WHITE, cells, bars: [], lines: [], ...rest };
}

const BOARD = '1 . . . / . . 3 . / . 2 . . / 4 . . .';
const NUMBERS = [0, 9, 6, 12];
const tinted = (line) => (cell) => (line.includes(cell) ? { colour: PALE_BLUE } : {});

describe('a grid seen by its look', () => {
  test('gives its numbers, its walls and the line from the 1', () => {
    const lines = [...edgesOfPath([0, 1, 5]), [14, 15]];
    expect(readGrid(gridOf(BOARD, { bars: [bar([2, 3])], lines }))).toEqual({
      state: 'board',
      puzzle: { kind: 'zip', rows: 4, cols: 4, numbers: NUMBERS, walls: [[2, 3]] },
      trace: { filled: [0, 1, 5], links: edgesOfPath([0, 1, 5]) },
    });
  });

  test('loses its step counters', () => {
    const counters = { 1: '2', 2: '3', 3: '4' };
    const paint = (cell) => counters[cell] && { texts: [written(counters[cell], { size: 14 })] };
    expect(readGrid(gridOf(BOARD, { paint })).puzzle.numbers).toEqual(NUMBERS);
  });

  test('has no wall where only the line’s own pen has drawn', () => {
    const bars = [bar([10, 11]), ...[0, 1, 2].map((cell) => bar([cell, cell + 4], BLUE, 7))];
    const { puzzle } = readGrid(gridOf(BOARD, { bars, paint: tinted([0, 1, 2]) }));
    expect(puzzle.walls).toEqual([[10, 11]]);
  });

  test('keeps a wall that a reached cell has recoloured', () => {
    const bars = [bar([10, 11]), bar([1, 5], BLUE)];
    const { puzzle } = readGrid(gridOf(BOARD, { bars, paint: tinted([0, 1, 2]) }));
    expect(puzzle.walls).toEqual(tidyEdges(bars.map(({ edge }) => edge)));
  });

  test('keeps a wall that the line hides, only if it was seen before', () => {
    const memory = {};
    const hidden = gridOf(BOARD, { paint: tinted([0, 1, 2]) });
    readGrid(gridOf(BOARD, { bars: [bar([1, 5])] }), { memory });
    expect(readGrid(hidden, { memory }).puzzle.walls).toEqual([[1, 5]]);
    expect(readGrid(hidden).puzzle.walls).toEqual([]);
    expect(readGrid(gridOf(BOARD), { memory }).puzzle.walls).toEqual([]);
  });

  test('is doubted, with a draft, where a number is missing', () => {
    const { state, reason, draft } = readGrid(gridOf('1 . . 6 / . . 3 . / . 2 . . / 5 . . .'));
    expect([state, reason.values]).toEqual(['doubt', { case: 'missing', number: 4 }]);
    expect(draft.clues).toEqual([1, 0, 0, 6, 0, 0, 3, 0, 0, 2, 0, 0, 5, 0, 0, 0]);
  });

  test.each([
    ['steps', '1 . . . / . 7 6 . / . . . 12 / 16 . . .'],
    ['gaps', '1 . . . / . . 9 . / . 5 . . / 8 . . .'],
    [undefined, '1 2 3 / 4 5 6 / 7 8 9 / * 0 #'],
    [undefined, '. . 1 2 / 3 4 5 6 / 7 . . . / . . . .'],
    [undefined, '. . . / . . . / . . .'],
  ])('is no Zip, for the reason %s: %s', (why, picture) => {
    const { state, reason } = readGrid(gridOf(picture));
    expect([state, reason?.values.case]).toEqual(['other', why]);
  });

  test('is a Numberlink if each label comes twice, and keeps labels that are not 1, 2, 3', () => {
    const pairs = [
      [0, 12],
      [3, 15],
      [5, 10],
    ];
    const puzzle = { kind: 'numberlink', rows: 4, cols: 4, pairs };
    const read = (picture) => readGrid(gridOf(picture)).puzzle;
    expect(read('1 . . 2 / . 3 . . / . . 3 . / 1 . . 2')).toEqual(puzzle);
    expect(read('0 . . 1 / . 2 . . / . . 2 . / 0 . . 1')).toEqual({
      ...puzzle,
      labels: ['0', '1', '2'],
    });
    expect(read('A . . B / . C . . / . . C C / A . . B')).toBeUndefined();
  });
});

test('a grid that the markup vouches for need not look like a Zip', () => {
  const full = '1 2 3 / 6 5 4 / 7 8 9';
  expect(readGrid(gridOf(full)).state).toBe('other');
  expect(readGrid(gridOf(full, { source: 'markup' })).puzzle.numbers).toHaveLength(9);
});

describe('a grid seen in a picture', () => {
  /** A word such as `2|3` is a shape that matches both numbers. */
  const paint = (_, words) => ({
    texts: [],
    glyph:
      words === '.'
        ? undefined
        : {
            isOnDisc: true,
            mismatch: (number) => (words.split('|').includes(String(number)) ? 0.05 : 0.6),
          },
  });
  const read = (picture, rest) => readGrid(gridOf(picture, { source: 'picture', paint, ...rest }));

  test('has an unclear number settled by the others', () => {
    const { puzzle, doubts } = read(BOARD.replace('2', '2|3'));
    expect([puzzle.numbers, doubts.cells]).toEqual([NUMBERS, []]);
  });

  test('has two numbers doubted that could swap', () => {
    expect(read(BOARD.replace(/[23]/g, '2|3')).doubts.cells).toEqual([6, 9]);
  });

  test('has a line doubted that does not come from the 1', () => {
    const lines = [...edgesOfPath([0, 1, 2]), [14, 15]];
    expect(read(BOARD, { lines }).doubts).toEqual({
      cells: [14, 15],
      walls: [[14, 15]],
      notes: [],
    });
  });
});

describe('of the boards in a picture', () => {
  const doubts = { cells: [], walls: [], notes: [] };
  const boxOf = (width) => ({ left: 0, top: 0, width, height: width });
  const board = (width, isProper = true) => ({
    box: boxOf(width),
    puzzle: { kind: 'pearl', rows: 9, cols: 9, white: [width / 50], black: [] },
    doubts,
    isProper,
  });

  test('the largest with one answer is taken, with a note if another is about as large', () => {
    expect(likeliest([board(300), board(450, false)])).toMatchObject({
      box: { width: 300 },
      doubts: { notes: [expect.stringContaining('more than one board')] },
    });
    expect(likeliest([board(200), board(400)])).toEqual(board(400));
  });

  test('a miniature never stands in for its board', () => {
    const refusal = { code: 'finished' };
    expect(likeliest([board(100), board(400, false)]).box.width).toBe(400);
    expect(orRefusal(() => likeliest([board(100), { box: boxOf(400), refusal }])).reason).toBe(
      refusal,
    );
  });
});
