import { CENTRED, each, gridOf, pageOf } from './board';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const marks = (text) => [...text.replaceAll(' ', '')].map((mark) => mark.replace('.', ''));
const grid = (cols, texts, styles = '') =>
  pageOf(
    `main { ${gridOf({ cols }, 44)} }
    main > div { ${CENTRED} position: relative; border: 1px solid #bbb } ${styles}`,
    `<main>${each(texts, (text) => `<div>${text}</div>`)}</main>`,
  );
const boxLines = (side, box) =>
  `main > :nth-child(${box}n) { border-right: 3px solid #000 }
  ${each(upTo(side * side), (nth) =>
    Math.ceil(nth / side) % box
      ? ''
      : `main > :nth-child(${nth}) { border-bottom: 3px solid #000 }`,
  )}`;
const scattered = (count, places) => upTo(count).map((nth) => places.indexOf(nth - 1) + 1 || '');
const SUDOKU =
  '53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79';
const INKS = ['', 'blue', 'green', 'red'];

/** By a word in its name, what is said of a grid. Nothing is said of the rest. */
export const WHY_NOT_ZIP = {
  Sudoku: /looks like a Sudoku/,
  'step counts': /\(1, 6, 7, 12…\) count the steps/,
  'numbers that skip': /do not run 1, 2, 3/,
};

/** Grids of numbers that are no Zip. */
export const OTHERS = {
  'a calendar': grid(7, ['', '', '', ...upTo(31), ...Array(8).fill('')]),
  'a calendar with its weekdays': grid(7, [...'MTWTFSS', '', '', ...upTo(28), '', '', '', '', '']),
  'a calendar with a short last row': grid(7, upTo(30)),
  'a Sudoku': grid(9, marks(SUDOKU), boxLines(9, 3)),
  'a Sudoku with no boxes marked': grid(9, marks(SUDOKU)),
  'a Sudoku with each digit once': grid(
    9,
    scattered(81, [0, 13, 26, 30, 43, 47, 60, 64, 77]),
    boxLines(9, 3),
  ),
  'a small Sudoku with each digit once': grid(4, marks('1... ..2. .3.. ...4'), boxLines(4, 2)),
  'a Sudoku whose boxes are set apart': grid(
    4,
    marks('1... ..2. .3.. ...4'),
    `main > :nth-child(4n + 3), main > :nth-child(4n) { left: 6px } main > :nth-child(n + 9) { top: 6px }`,
  ),
  'a phone’s keypad': grid(3, [...upTo(9), '*', 0, '#']),
  'a keypad of nine': grid(3, [7, 8, 9, 4, 5, 6, 1, 2, 3]),
  'a 15-puzzle': grid(4, [5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 15, 8, '', 10, 14, 12]),
  'a game of 2048': grid(4, marks('2... .4.. ..8. 2...')),
  minesweeper: grid(6, marks('.1.... 11.... ..122. ..1... ..13.. ......')),
  'minesweeper, just begun': grid(
    6,
    marks('...... .1.... ....2. ...... ..3... ......').map(
      (mark) => mark && `<b style="color: ${INKS[mark]}">${mark}</b>`,
    ),
  ),
  'a crossword': grid(
    5,
    marks('#123. 4.... 5.... 6.... 7...#').map((mark) =>
      mark === '#' ? '<i></i>' : `<small>${mark}</small>`,
    ),
    'i { position: absolute; inset: 0; background: #000 } small { position: absolute; inset: 1px auto auto 2px }',
  ),
  'a path with step counts': grid(4, [1, '', '', '', '', 7, 6, '', '', '', '', 12, 16, '', '', '']),
  'a path with numbers that skip': grid(4, marks('1... ..9. .5.. 8...')),
  'a table of data': grid(
    5,
    upTo(25).map((nth) => (nth % 5 === 1 ? (nth + 4) / 5 : (nth * 37) % 90)),
  ),
  'a table with only its ranks filled in': grid(5, scattered(25, [0, 5, 10, 15, 20])),
  'a choice of levels, most of them locked': grid(5, [...upTo(4), ...Array(16).fill('🔒')]),
  'a chessboard with its ranks': grid(
    8,
    upTo(64).map((nth) => (nth % 8 === 1 ? 9 - (nth + 7) / 8 : '')),
  ),
};
