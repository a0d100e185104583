import { range } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import {
  gridOf,
  line,
  NO_CELL,
  SIDES,
  type EdgeId,
  type Grid,
  type Literal,
} from '../../../search/grid';
import type { Layout, Position } from '../../../techniques/position';
import type { Answer } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';

export type Links = Position<NumberlinkPuzzle>;

export function layoutOf(puzzle: NumberlinkPuzzle): Layout {
  const clues = new Int16Array(puzzle.rows * puzzle.cols);
  puzzle.pairs.forEach((pair, index) => pair.forEach((cell) => (clues[cell] = index + 1)));
  const most = Uint8Array.from(clues, (clue) => (clue ? 1 : 2));
  return {
    clues,
    least: puzzle.emptyCells ? most.map((lines) => 2 - lines) : most,
    most,
    walls: [],
  };
}

export const nameClue = (_: NumberlinkPuzzle, clue: number) => `the ${clue}`;

/** Where the lines from `start` stop, going away from `behind`. It allocates nothing. */
export function endFrom(position: Links, start: Cell, behind = NO_CELL): Cell {
  for (let cell = start; ;) {
    const next = position.onward(cell, behind);
    if (next === NO_CELL || next === start || position.degree[next]! > 2) return cell;
    behind = cell;
    cell = next;
  }
}

/** The number that a cell holds or is joined to, or 0. */
export function numberOf(position: Links, cell: Cell): number {
  const { clues, degree } = position;
  if (clues[cell] || degree[cell] === 0) return clues[cell]!;
  const number = clues[endFrom(position, cell)]!;
  return number || degree[cell] === 1
    ? number
    : clues[endFrom(position, cell, position.onward(cell))]!;
}

/** The lines that show which number a cell is joined to. */
export function linesToNumber(position: Links, cell: Cell): Literal[] {
  if (position.clues[cell]) return [];
  const oneWay = position.follow(cell);
  const isFound = position.clues[oneWay.at(-1)!];
  return position.linesAlong(isFound ? oneWay : position.follow(cell, oneWay[1]));
}

/** Whether a line between two cells would join different numbers. */
export function areRivals(position: Links, cell: Cell, other: Cell): boolean {
  const number = numberOf(position, other);
  if (!number) return false;
  const own = numberOf(position, cell);
  return own !== 0 && own !== number;
}

/** An example's board. `ends` holds the two 1s, then the two 2s, and so on. */
export const boardOf = (rows: number, cols: number, ends: Cell[]): NumberlinkPuzzle => ({
  kind: 'numberlink',
  rows,
  cols,
  pairs: range(ends.length / 2).map((index) => [ends[2 * index]!, ends[2 * index + 1]!]),
});

/** A turn is known by the first of its two sides, clockwise. Its other side is the next. */
export const after = (side: number, count = 1) => (side + count) % SIDES;

/** The cell diagonally inside a turn, or `NO_CELL`. */
export const inside = (grid: Grid, cell: Cell, turn: number) =>
  grid.beside(grid.beside(cell, turn), after(turn));

/** The four sides of the square that a turn lies on. */
function squareOf(grid: Grid, cell: Cell, turn: number): EdgeId[] {
  const inner = inside(grid, cell, turn);
  return [0, 1, 2, 3].map((count) => grid.edge(count < 2 ? cell : inner, after(turn, count)));
}

/** How many of those sides have a line. */
export function countRound(position: Links, cell: Cell, turn: number): number {
  const { grid } = position;
  const inner = inside(grid, cell, turn);
  let lines = 0;
  for (let count = 0; inner !== NO_CELL && count < SIDES; count++)
    if (position.hasLine(grid.edge(count < 2 ? cell : inner, after(turn, count)))) lines++;
  return lines;
}

export const linesRound = (position: Links, cell: Cell, turn: number): Literal[] =>
  squareOf(position.grid, cell, turn)
    .filter((edge) => position.hasLine(edge))
    .map(line);

export const hasTurn = (position: Links, cell: Cell, turn: number) =>
  position.hasLine(position.grid.edge(cell, turn)) &&
  position.hasLine(position.grid.edge(cell, after(turn)));

/** The turn that a line on an open side would make with a cell's one line, if it makes one. */
export function turnMadeBy(position: Links, cell: Cell, side: number): number | undefined {
  if (position.hasLine(position.grid.edge(cell, after(side)))) return side;
  return position.hasLine(position.grid.edge(cell, after(side, 3))) ? after(side, 3) : undefined;
}

/** The side of a cell that keeps a turn from repeating there, or from closing round its number. */
export function sideInTheWay(position: Links, cell: Cell, turn: number): EdgeId | undefined {
  const { grid, clues } = position;
  for (let count = 3; count >= (clues[cell] ? 2 : 0); count--) {
    const edge = grid.edge(cell, after(turn, count));
    if (count < 2 ? position.isClosed(edge) : position.hasLine(edge)) return edge;
  }
  return undefined;
}

/** The cell at which a turn's diagonal is blocked, or `NO_CELL` if it gets to a number. */
export function blockOf(position: Links, start: Cell, turn: number): Cell {
  const { grid, clues } = position;
  const first = inside(grid, start, turn);
  // If the cell inside the turn holds a number, the turn need not repeat.
  if (clues[first]) return NO_CELL;
  for (let cell = first; ; cell = inside(grid, cell, turn)) {
    if (sideInTheWay(position, cell, turn) !== undefined) return cell;
    if (clues[cell] || position.degree[cell] === 2) return NO_CELL;
  }
}

/**
 * Whether the answer is unique and has no U-turn. The first does not imply the second, since
 * cutting a U-turn short would leave cells empty and so not be an answer.
 */
export function hasNoUTurn(puzzle: NumberlinkPuzzle, { lines, isOnly }: Answer): boolean {
  const grid = gridOf(puzzle);
  for (let cell = 0; isOnly && cell < grid.cellCount; cell++)
    if (
      inside(grid, cell, 0) !== NO_CELL &&
      squareOf(grid, cell, 0).filter((edge) => lines.has(edge)).length > 2
    )
      return false;
  return isOnly;
}
