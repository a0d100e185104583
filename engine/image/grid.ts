import { allCells, colOf, rowOf } from '../core/geometry';
import type { Cell, Edge, Size } from '../core/puzzle';
import { pointOn, type Lattice, type Side } from './lattice';
import type { Point } from './plane';

/** A board in an image. Its lattice starts at its top-left corner. */
export interface FoundGrid extends Size {
  lattice: Lattice;
  radius: number;
  /** How many of the discs that led to it lie in its cells. */
  discs: number;
  /** Where its lines lead, if they do not stop at its border. */
  runsOn: 'off-image' | 'within-image' | undefined;
}

export const sideOf = (grid: FoundGrid, cell: Cell, upright: boolean): Side => ({
  row: rowOf(grid, cell),
  col: colOf(grid, cell),
  upright,
});

export const centreIn = (grid: FoundGrid, cell: Cell): Point =>
  pointOn(grid.lattice, sideOf(grid, cell, true), 0.5, 0.5);

/** Every side that two cells share. */
export function innerSides(grid: FoundGrid): { edge: Edge; side: Side }[] {
  return allCells(grid).flatMap((cell) =>
    [
      rowOf(grid, cell) > 0 && { from: cell - grid.cols, upright: false },
      colOf(grid, cell) > 0 && { from: cell - 1, upright: true },
    ]
      .filter((way) => way !== false)
      .map(({ from, upright }) => ({ edge: [from, cell], side: sideOf(grid, cell, upright) })),
  );
}

/** The clues that a picture can show. `numbers[0]` is the cell that holds 1. */
export interface NumberedBoard extends Size {
  numbers: Cell[];
  walls: Edge[];
}
