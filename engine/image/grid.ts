import { allCells, colOf, rowOf } from '../core/geometry';
import type { Cell, Edge, Size } from '../core/puzzle';
import { pointOn, type Lattice, type Side } from './lattice';
import type { Point } from './plane';

/** A board in an image. Its lattice starts at its top-left corner. */
export interface FoundGrid extends Size {
  lattice: Lattice;
  /** Where its lines lead, if they do not stop at its border. */
  runsOn: 'off-image' | 'within-image' | undefined;
}

export interface DiscGrid extends FoundGrid {
  radius: number;
  /** How many of the discs that led to it lie in its cells. */
  discs: number;
}

export const widthOf = ({ rows, cols, lattice }: FoundGrid) =>
  Math.sqrt(rows * cols) * lattice.pitch;

export const holds = ({ rows, cols, lattice }: FoundGrid, { x, y }: Point) =>
  x > lattice.x &&
  x < lattice.x + cols * lattice.pitch &&
  y > lattice.y &&
  y < lattice.y + rows * lattice.pitch;

const middleOf = ({ rows, cols, lattice: { x, y, pitch } }: FoundGrid): Point => ({
  x: x + (cols * pitch) / 2,
  y: y + (rows * pitch) / 2,
});

export const overlap = (a: FoundGrid, b: FoundGrid) =>
  holds(a, middleOf(b)) || holds(b, middleOf(a));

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

/** A yes or no about part of the board, and whether the pixels were clear about it. */
export interface Detection<What> {
  what: What;
  isThere: boolean;
  isSure: boolean;
}

export const found = <What>(detections: Detection<What>[]) =>
  detections.filter(({ isThere }) => isThere).map(({ what }) => what);

export const unsure = <What>(detections: Detection<What>[]) =>
  detections.filter(({ isSure }) => !isSure).map(({ what }) => what);

/** What either route makes of a grid, and the cells and sides that it is not sure of. */
export interface Clues {
  numbers: Cell[];
  walls: Edge[];
  unsureCells: Cell[];
  unsureWalls: Edge[];
}
