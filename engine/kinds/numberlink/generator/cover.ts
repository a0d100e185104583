import type { Cell, Size } from '../../../core/puzzle';
import { DOWN, gridOf, RIGHT, type EdgeId } from '../../../search/grid';

/** A tile is the set of sides by which a path leaves a cell. The bits run clockwise. */
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 4;
export const NORTH = 8;
export const SOUTH_EAST = 3;
export const SOUTH_WEST = 6;

/** By tile: how many lines it has. */
export const DEGREES = Uint8Array.of(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);

/** Paths on a board, as a tile for each cell. */
export interface Cover extends Size {
  tiles: Uint8Array;
}

/** A quarter turn clockwise, so many times. */
export function turned(cover: Cover, times: number): Cover {
  const { rows, cols } = cover;
  const tiles = new Uint8Array(rows * cols);
  const start = [0, rows - 1, rows * cols - 1, (cols - 1) * rows][times]!;
  const perRow = [cols, -1, -cols, 1][times]!;
  const perCol = [1, rows, -1, -rows][times]!;
  for (let row = 0, cell = 0; row < rows; row++)
    for (let col = 0; col < cols; col++) {
      const shifted = cover.tiles[cell++]! << times;
      tiles[start + row * perRow + col * perCol] = (shifted | (shifted >> 4)) & 15;
    }
  return times % 2 ? { rows: cols, cols: rows, tiles } : { rows, cols, tiles };
}

/** The cell that the path through `cell` goes on to, coming from `behind`; -1 at its end. */
function onward({ cols, tiles }: Cover, cell: Cell, behind: Cell): Cell {
  const tile = tiles[cell]!;
  if (tile & EAST && cell + 1 !== behind) return cell + 1;
  if (tile & SOUTH && cell + cols !== behind) return cell + cols;
  if (tile & WEST && cell - 1 !== behind) return cell - 1;
  return tile & NORTH && cell - cols !== behind ? cell - cols : -1;
}

/** In the order of their first ends. A closed loop is left out. */
export function pathsOf(cover: Cover): Cell[][] {
  const paths: Cell[][] = [];
  const isTraced = new Uint8Array(cover.tiles.length);
  for (let start = 0; start < isTraced.length; start++) {
    if (DEGREES[cover.tiles[start]!] !== 1 || isTraced[start]) continue;
    const path: Cell[] = [];
    for (let cell = start, behind = -1; cell >= 0;) {
      path.push(cell);
      isTraced[cell] = 1;
      const next = onward(cover, cell, behind);
      behind = cell;
      cell = next;
    }
    paths.push(path);
  }
  return paths;
}

export function linesOf(cover: Cover): EdgeId[] {
  const grid = gridOf(cover);
  const lines: EdgeId[] = [];
  cover.tiles.forEach((tile, cell) => {
    if (tile & EAST) lines.push(grid.edge(cell, RIGHT));
    if (tile & SOUTH) lines.push(grid.edge(cell, DOWN));
  });
  return lines;
}

export function coverOf({ rows, cols }: Size, lines: EdgeId[]): Cover {
  const grid = gridOf({ rows, cols });
  const tiles = new Uint8Array(grid.cellCount);
  for (const line of lines) {
    const [first, second] = grid.cellsOf(line);
    const isAcross = second === first + 1;
    tiles[first]! |= isAcross ? EAST : SOUTH;
    tiles[second]! |= isAcross ? WEST : NORTH;
  }
  return { rows, cols, tiles };
}
