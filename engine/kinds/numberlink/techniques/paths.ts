import { range } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { NO_CELL } from '../../../search/grid';
import type { Literal } from '../../../search/literal';
import type { Layout, Position } from '../../../techniques/position';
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
