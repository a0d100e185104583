import { seeded } from './boards';
import { puzzleFor } from './screenshots';

/** Each theme is the page, a cell, a grid line and text. */
export const STYLES = {
  light: {
    themes: [
      ['#ffffff', '#ffffff', '#cccccc', '#111111'],
      ['#f3f4f6', '#ffffff', '#e5e7eb', '#1f2937'],
      ['#ffffff', '#f1f5f9', '#cbd5e1', '#0f172a'],
      ['#faf8ef', '#eee4da', '#bbada0', '#5b534b'],
      ['#ffffff', '#ffffff', '#333333', '#000000'],
      ['#ffffff', '#e8ecf3', '#94a3b8', '#1e3a8a'],
    ],
    walls: ['#000000', '#dc2626', '#f97316', '#2563eb', '#7c4a1e'],
    tints: ['#bbf7d0', '#fde68a', '#dbeafe'],
  },
  dark: {
    themes: [
      ['#0f172a', '#1e293b', '#475569', '#f8fafc'],
      ['#121212', '#121212', '#3a3a3a', '#eeeeee'],
      ['#1a1a2e', '#2b2f4a', '#101020', '#e0e0ff'],
    ],
    walls: ['#ffffff', '#ef4444', '#fb923c', '#60a5fa', '#b4763c'],
    tints: ['#14532d', '#3b3170', '#1e40af'],
  },
  accents: ['#2563eb', '#0f766e', '#be185d', '#ea580c'],
  fonts: ['inter-400', 'inter-600', 'roboto-400', 'roboto-500', 'arimo-400', 'lato-700'],
};

function lookFor(oneOf, styles) {
  const { themes, walls, tints } = oneOf([styles.light, styles.light, styles.dark]);
  const [page, paper, rule, text] = oneOf(themes);
  const [accent, size] = [oneOf(styles.accents), oneOf([0.62, 0.7, 0.78])];
  const rounding = oneOf([0.5, 0.5, 0.22]);
  const tiles = { gap: oneOf([3, 4, 6]), rounding: oneOf([0, 0.08, 0.16]) };
  const grid = oneOf([
    { gap: 1, rounding: 0, rule, frame: oneOf([0, 2]) },
    { gap: oneOf([1, 2]), rounding: 0, rule, frame: 0 },
    { ...tiles, rule, frame: oneOf([0, 6]) },
    { ...tiles, rule: page, frame: 0, tileOutline: page === paper ? rule : undefined },
  ]);
  const bare = { digit: oneOf([text, text, accent]), size: oneOf([0.34, 0.42, 0.55]) };
  const clue = oneOf([
    { ...bare, digit: themes === styles.dark.themes ? text : bare.digit },
    { ...bare, digit: text, clueTint: oneOf(tints) },
    { badge: { size, rounding, fill: text }, digit: paper },
    { badge: { size, rounding, fill: accent }, digit: '#ffffff' },
    { badge: { size, rounding, fill: oneOf(['#ffffff', '#fde047']) }, digit: '#222222' },
    { badge: { size, rounding, fill: paper, outline: oneOf([text, accent]) }, digit: text },
  ]);
  return {
    ...{ page, paper, text, accent, size: size * oneOf([0.48, 0.56]), ...grid, ...clue },
    font: oneOf(styles.fonts),
    snapped: oneOf([true, false]),
    startTint: oneOf([undefined, oneOf(tints)]),
    wall: oneOf(walls),
    wallWidth: Math.max(oneOf([3, 4, 6, 8, 12]), grid.gap === 2 ? 4 : 0),
    wallSpan: oneOf([1, 1, 0.86]),
    wallInside: oneOf([false, false, false, true]),
  };
}

/** A page of some other Zip game, the same for the same number. */
export function gameFor(number, styles = STYLES) {
  const below = seeded(7919 * number);
  const oneOf = (choices) => choices[below(choices.length)];
  const { puzzle, path } = puzzleFor(`game ${number}`, 5 + below(4));
  const side = oneOf([250, 300, 360, 440, 560]) + below(20);
  const [left, top] = [20 + below(200), 95 + below(40)];
  return {
    width: left + side + 20 + below(200),
    height: top + side + 90,
    boards: [{ puzzle, path, left, top, cell: side / puzzle.cols }],
    look: lookFor(oneOf, styles),
    quality: oneOf([undefined, undefined, 0.8]),
  };
}

/** With part or all of the answer drawn over it, as the extension does. */
export function overlaid(game, length) {
  const [board] = game.boards;
  return { ...game, boards: [{ ...board, overlay: board.path.slice(0, length) }] };
}

/** With a second board beside the first, `scale` times as wide. */
export function withSecondBoard(game, puzzle, scale) {
  const [board] = game.boards;
  const side = board.cell * board.puzzle.cols;
  const second = { puzzle, left: game.width, top: board.top, cell: (scale * side) / puzzle.cols };
  return { ...game, width: Math.ceil(game.width + scale * side + 30), boards: [board, second] };
}

/** Its puzzle as the inside of a larger board, whose outer ring is cropped to `margin` pixels. */
export function croppedByRing(game, margin) {
  const [{ puzzle, cell }] = game.boards;
  const cols = puzzle.cols + 2;
  const moved = (index) => (Math.floor(index / puzzle.cols) + 1) * cols + (index % puzzle.cols) + 1;
  const walls = puzzle.walls.map((wall) => wall.map(moved));
  const whole = { rows: cols, cols, numbers: puzzle.numbers.map(moved), walls };
  const [from, side] = [cell - margin, puzzle.cols * cell + 2 * margin].map(Math.round);
  return {
    ...game,
    width: cols * cell,
    height: cols * cell,
    boards: [{ puzzle: whole, left: 0, top: 0, cell }],
    crop: [from, from, side, side],
  };
}

const filled = (game, rows, cols, numbers, labels = undefined) => {
  const [board] = game.boards;
  const cell = (board.cell * board.puzzle.cols) / Math.max(rows, cols);
  const puzzle = { rows, cols, numbers, walls: [] };
  return { ...game, boards: [{ ...board, cell, puzzle, labels }] };
};
const count = (length, each) => Array.from({ length }, (_, index) => each(index));

/** Grids of numbers that are not Zip, in a game's look. */
export const NOT_ZIP = {
  calendar: (game) =>
    filled(
      game,
      5,
      7,
      count(31, (day) => day + 2),
    ),
  keypad: (game) =>
    filled(
      game,
      3,
      3,
      count(9, (key) => key),
    ),
  snake: (game) => filled(game, 3, 3, [0, 1, 2, 5, 4, 3, 6, 7, 8]),
  sudoku: (game) =>
    filled(
      game,
      9,
      9,
      count(28, (clue) => (clue * 29) % 81),
      count(28, (clue) => ((clue * 4) % 9) + 1),
    ),
};
