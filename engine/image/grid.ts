/** A bounded part of a lattice, and how it is grown from a few cells to the whole grid. */
import { isSamePlace, type Box } from '../core/box';
import { allCells, colOf, rowOf } from '../core/geometry';
import type { Cell, Edge, Size } from '../core/puzzle';
import type { Doubts, SeenGrid } from '../core/seen-grid';
import { mean } from './colour';
import { evidenceOf, pointOn, type Lattice, type Lines, type Side } from './lattice';
import type { Point } from './plane';
import type { Extent } from './regions';

/** A grid in an image. Its lattice starts at its top-left corner. */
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

export const holds = ({ rows, cols, lattice }: FoundGrid, { x, y }: Point) =>
  x > lattice.x &&
  x < lattice.x + cols * lattice.pitch &&
  y > lattice.y &&
  y < lattice.y + rows * lattice.pitch;

export const boxOf = ({ rows, cols, lattice: { x, y, pitch } }: FoundGrid): Box => ({
  left: x,
  top: y,
  width: cols * pitch,
  height: rows * pitch,
});

export const overlap = (a: FoundGrid, b: FoundGrid) => isSamePlace(boxOf(a), boxOf(b));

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

/** What either route sees on a grid. */
export type Contents = Pick<SeenGrid, 'cells' | 'bars' | 'lines'> & {
  unsure: Omit<Doubts, 'notes'>;
};

export const span = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, step) => from + step);

/** The part of a lattice that an extent spans. */
export function gridOver(lines: Lines, lattice: Lattice, extent: Extent): FoundGrid {
  const { x, y, pitch } = lattice;
  return {
    rows: extent.bottom - extent.top,
    cols: extent.right - extent.left,
    lattice: { x: x + extent.left * pitch, y: y + extent.top * pitch, pitch },
    runsOn: whereLinesRunOn(lines, lattice, extent),
  };
}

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

function fitsImage(
  { pixels }: Lines,
  { x, y, pitch }: Lattice,
  margin: keyof Extent,
  line: number,
) {
  const [origin, length] =
    margin === 'left' || margin === 'right' ? [x, pixels.width] : [y, pixels.height];
  return Math.abs(origin + line * pitch - length / 2) < length / 2 + 0.2 * pitch;
}

/** Adds rows and columns for as long as lines lead on, up to `reach` cells from the origin. */
export function grow(lines: Lines, lattice: Lattice, start: Extent, reach: number): Extent {
  const extent = { ...start };
  for (let grew = true; grew;) {
    grew = false;
    for (const [margin, step] of OUTWARD) {
      const line = extent[margin] + step;
      if (Math.abs(line) > reach || !fitsImage(lines, lattice, margin, line)) continue;
      if (evidenceOf(lines, lattice, onwardSides(extent)[margin]) < lines.enough) continue;
      extent[margin] = line;
      grew = true;
    }
  }
  return extent;
}

function whereLinesRunOn(lines: Lines, lattice: Lattice, extent: Extent): FoundGrid['runsOn'] {
  const onward = onwardSides(extent);
  const open = OUTWARD.filter(
    ([margin, step]) =>
      mean(onward[margin].map((side) => Number(lines.showAt(lattice, side, 0.5 - 0.355 * step)))) >
      0.6,
  );
  if (open.length === 0) return undefined;
  const hasRoom = open.every(([margin, step]) =>
    fitsImage(lines, lattice, margin, extent[margin] + step),
  );
  return hasRoom ? 'within-image' : 'off-image';
}
