/** A bounded part of a lattice. */
import { allCells, colOf, rowOf } from '../core/geometry';
import type { Cell, Edge, Size } from '../core/puzzle';
import type { Doubts, SeenGrid } from '../core/seen-grid';
import { pointOn, type Lattice, type Side } from './lattice';
import type { Point } from './plane';
import type { Extent } from './regions';

/** Where a grid's lines lead, if they do not stop at its border. */
export type RunsOn = 'off-image' | 'within-image' | undefined;

/** A grid in an image. Its lattice starts at its top-left corner. */
export interface FoundGrid extends Size {
  lattice: Lattice;
  runsOn: RunsOn;
}

export const holds = ({ rows, cols, lattice }: FoundGrid, { x, y }: Point) =>
  x > lattice.x &&
  x < lattice.x + cols * lattice.pitch &&
  y > lattice.y &&
  y < lattice.y + rows * lattice.pitch;

export const sideOf = (grid: Size, cell: Cell, upright: boolean): Side => ({
  row: rowOf(grid, cell),
  col: colOf(grid, cell),
  upright,
});

export const centreIn = (grid: FoundGrid, cell: Cell): Point =>
  pointOn(grid.lattice, sideOf(grid, cell, true), 0.5, 0.5);

/** Every side that two cells share. */
export function innerSides(grid: Size): { edge: Edge; side: Side }[] {
  return allCells(grid).flatMap((cell) =>
    [
      rowOf(grid, cell) > 0 && { from: cell - grid.cols, upright: false },
      colOf(grid, cell) > 0 && { from: cell - 1, upright: true },
    ]
      .filter((way) => way !== false)
      .map(({ from, upright }) => ({ edge: [from, cell], side: sideOf(grid, cell, upright) })),
  );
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

/** What is seen on a grid. */
export type Contents = Pick<SeenGrid, 'cells' | 'bars' | 'lines' | 'crosses'> & {
  unsure: Omit<Doubts, 'notes'>;
};

const span = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, step) => from + step);

/** For each margin of an extent: the lines that would lead on into one more row or column. */
export function onwardSides({ left, top, right, bottom }: Extent): Record<keyof Extent, Side[]> {
  // The outermost two are left out where there are others, as a board's corners are rounded.
  const inner = (from: number, to: number) =>
    to - from > 2 ? span(from + 1, to) : span(from, to + 1);
  const column = (col: number) => inner(top, bottom).map((row) => ({ row, col, upright: false }));
  const row = (row: number) => inner(left, right).map((col) => ({ row, col, upright: true }));
  return { left: column(left - 1), right: column(right), top: row(top - 1), bottom: row(bottom) };
}

export const OUTWARD = [
  ['left', -1],
  ['right', 1],
  ['top', -1],
  ['bottom', 1],
] as const;
