import { styleText } from 'node:util';
import {
  allCells,
  colOf,
  directionOf,
  labelOf,
  range,
  rowOf,
  type Cell,
  type Edge,
} from '../../engine/doors/core';
import { arrowOf, draftOf, kindOf, type Puzzle } from '../../engine/doors/kinds';

export interface Drawn {
  lines?: Edge[];
  /** Drawn heavier than `lines`. */
  newLines?: Edge[];
  crosses?: Edge[];
  /** Cells to put in brackets. */
  lit?: Cell[];
  /** Whether each of `lines` is a move from its first cell, to be shown as an arrow. */
  isDirected?: boolean;
}

/** By the sides that a cell's lines leave it: 1 for left, 2 for right, 4 for up and 8 for down. */
const JOINTS = [...'·╴╶─╵┘└┴╷┐┌┬│┤├┼'];
const SIDES = { left: 1, right: 2, up: 4, down: 8 };
const PEARLS = ['', '○', '●'];

type Style = Parameters<typeof styleText>[0];

/** A board for a terminal. */
export function drawBoard(puzzle: Puzzle, drawn: Drawn, hasColour: boolean): string {
  const { lines = [], newLines = [], crosses = [], lit = [] } = drawn;
  const { rows, cols, clues, walls, labels } = draftOf(puzzle);
  const clueText = (clue: number) =>
    kindOf(puzzle).editing.type ? labelOf(clue, labels) : PEARLS[clue]!;
  // A cell is wide enough for its clue and brackets, which would otherwise hide a wall.
  const cellWidth = lit.some((cell) => clues[cell] && clueText(clues[cell]).length > 1) ? 5 : 3;
  const pitch = cellWidth + 1;
  const [width, height] = [pitch * cols + 1, 2 * rows + 1];
  const canvas = range(height).map(() => range(width).map(() => ' '));
  function put(x: number, y: number, text: string, style?: Style) {
    for (const [index, character] of [...text].entries())
      canvas[y]![x + index] =
        hasColour && style ? styleText(style, character, { validateStream: false }) : character;
  }
  const xOf = (cell: Cell) => pitch * colOf(puzzle, cell) + pitch / 2;
  const yOf = (cell: Cell) => 2 * rowOf(puzzle, cell) + 1;
  /** Draws on the border between two cells. What lies across it is centred there. */
  function putBetween([a, b]: Edge, sideBySide: string, stacked: string, style?: Style) {
    const text = yOf(a) === yOf(b) ? sideBySide : stacked;
    put((xOf(a) + xOf(b) - text.length + 1) / 2, (yOf(a) + yOf(b)) / 2, text, style);
  }

  for (const y of range(height)) for (const x of [0, width - 1]) put(x, y, '┃');
  put(0, 0, `┏${'━'.repeat(width - 2)}┓`);
  put(0, height - 1, `┗${'━'.repeat(width - 2)}┛`);
  for (const wall of walls) putBetween(wall, '┃', '━'.repeat(cellWidth));
  for (const cross of crosses) putBetween(cross, '×', '×', 'red');
  for (const line of lines) {
    const arrow = drawn.isDirected ? arrowOf(line) : undefined;
    const shaft = '─'.repeat(cellWidth >> 1);
    putBetween(line, shaft + (arrow ?? '─') + shaft, arrow ?? '│', 'cyan');
  }
  for (const line of newLines) putBetween(line, '═'.repeat(cellWidth), '║', 'green');

  const sides = allCells(puzzle).map(() => 0);
  for (const [a, b] of [...lines, ...newLines]) {
    sides[a]! |= SIDES[directionOf([a, b])];
    sides[b]! |= SIDES[directionOf([b, a])];
  }
  for (const [cell, clue] of clues.entries()) {
    const text = clue ? clueText(clue) : JOINTS[sides[cell]!]!;
    const left = xOf(cell) - (text.length >> 1);
    put(left, yOf(cell), text, clue ? 'bold' : sides[cell] ? 'cyan' : 'dim');
    if (!lit.includes(cell)) continue;
    put(left - 1, yOf(cell), '[', 'yellow');
    put(left + text.length, yOf(cell), ']', 'yellow');
  }
  return canvas.map((row) => row.join('')).join('\n');
}
