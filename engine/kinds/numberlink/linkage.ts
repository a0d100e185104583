import { range } from '../../core/geometry';
import type { Cell, Size } from '../../core/puzzle';
import { Random } from '../../core/random';
import { DOWN, gridOf, RIGHT, type EdgeId } from '../../search/grid';
import type { Budget } from '../../search/search';

/** A tile is the set of sides by which a path leaves a cell. The bits run clockwise. */
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 4;
export const NORTH = 8;
export const SOUTH_EAST = 3;
export const SOUTH_WEST = 6;

/** By tile: how many lines it has. */
export const DEGREES = Uint8Array.of(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);

/**
 * A way to join all the pairs, as a tile for each cell. It need not fill the board: an empty cell's
 * tile is 0.
 */
export interface Linkage extends Size {
  tiles: Uint8Array;
}

/** The linkage after `times` quarter turns clockwise. */
export function rotated(linkage: Linkage, times: number): Linkage {
  const { rows, cols } = linkage;
  const tiles = new Uint8Array(rows * cols);
  const start = [0, rows - 1, rows * cols - 1, (cols - 1) * rows][times]!;
  const perRow = [cols, -1, -cols, 1][times]!;
  const perCol = [1, rows, -1, -rows][times]!;
  for (let row = 0, cell = 0; row < rows; row++)
    for (let col = 0; col < cols; col++) {
      const shifted = linkage.tiles[cell++]! << times;
      tiles[start + row * perRow + col * perCol] = (shifted | (shifted >> 4)) & 15;
    }
  return times % 2 ? { rows: cols, cols: rows, tiles } : { rows, cols, tiles };
}

/** The cell that the path through `cell` goes on to, coming from `behind`; -1 at its end. */
function onward({ cols, tiles }: Linkage, cell: Cell, behind: Cell): Cell {
  const tile = tiles[cell]!;
  if (tile & EAST && cell + 1 !== behind) return cell + 1;
  if (tile & SOUTH && cell + cols !== behind) return cell + cols;
  if (tile & WEST && cell - 1 !== behind) return cell - 1;
  return tile & NORTH && cell - cols !== behind ? cell - cols : -1;
}

/** In the order of their first ends. A closed loop is left out. */
export function pathsOf(linkage: Linkage): Cell[][] {
  const paths: Cell[][] = [];
  const isTraced = new Uint8Array(linkage.tiles.length);
  for (let start = 0; start < isTraced.length; start++) {
    if (DEGREES[linkage.tiles[start]!] !== 1 || isTraced[start]) continue;
    const path: Cell[] = [];
    for (let cell = start, behind = -1; cell >= 0;) {
      path.push(cell);
      isTraced[cell] = 1;
      const next = onward(linkage, cell, behind);
      behind = cell;
      cell = next;
    }
    paths.push(path);
  }
  return paths;
}

export function linesOf(linkage: Linkage): EdgeId[] {
  const grid = gridOf(linkage);
  const lines: EdgeId[] = [];
  linkage.tiles.forEach((tile, cell) => {
    if (tile & EAST) lines.push(grid.edge(cell, RIGHT));
    if (tile & SOUTH) lines.push(grid.edge(cell, DOWN));
  });
  return lines;
}

export function linkageOf({ rows, cols }: Size, lines: EdgeId[]): Linkage {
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

/** A round takes about as long as one decision of the search. */
const [MOST_ROUNDS, TRIES_PER_ROUND] = [500, 2000];
/**
 * One shortcut in this many is taken. With none, the first detours would wall in the last empty
 * cells.
 */
const SHORTCUT_ODDS = 40;

/**
 * If one path runs along 1 to 3 sides of the unit square at `top`, and the square's other corners
 * are empty, returns that count; otherwise 0. Swapping the square's drawn and undrawn sides then
 * keeps the same pairs joined.
 */
function swappableSides(tiles: Uint8Array, cols: number, top: Cell): number {
  if (top % cols === cols - 1) return 0;
  const bottom = top + cols;
  const sides = DEGREES[(tiles[top]! & SOUTH_EAST) | (tiles[bottom + 1]! & (WEST | NORTH))]!;
  const holes = +!tiles[top] + +!tiles[top + 1] + +!tiles[bottom] + +!tiles[bottom + 1];
  return sides + holes === 3 ? sides : 0;
}

function swapSides(tiles: Uint8Array, cols: number, top: Cell) {
  tiles[top]! ^= SOUTH_EAST;
  tiles[top + 1]! ^= SOUTH_WEST;
  tiles[top + cols]! ^= NORTH | EAST;
  tiles[top + cols + 1]! ^= NORTH | WEST;
}

/**
 * A different linkage of the same pairs, made by swapping the sides of one square, if any square
 * allows it.
 */
export function withSquareSwapped({ rows, cols, tiles }: Linkage): Linkage | undefined {
  const top = range((rows - 1) * cols).find((cell) => swappableSides(tiles, cols, cell));
  if (top === undefined) return undefined;
  const swapped = tiles.slice();
  swapSides(swapped, cols, top);
  return { rows, cols, tiles: swapped };
}

/**
 * Lengthens the paths into the empty cells by a random walk, one square at a time. Returns the
 * fullest linkage that it met.
 */
export function lengthened(linkage: Linkage, budget: Budget): Linkage {
  const { rows, cols } = linkage;
  const tiles = linkage.tiles.slice();
  const random = new Random('slacken');
  let empty = tiles.filter((tile) => !tile).length;
  let [fullest, fewest] = [linkage, empty];
  for (let round = 0; round < MOST_ROUNDS && fewest && budget.spend(); round++)
    for (let tries = 0; tries < TRIES_PER_ROUND && fewest; tries++) {
      const top = random.below((rows - 1) * cols);
      const sides = swappableSides(tiles, cols, top);
      if (!sides || (sides === 3 && random.below(SHORTCUT_ODDS))) continue;
      swapSides(tiles, cols, top);
      empty += 2 * (sides - 2);
      if (empty < fewest) [fullest, fewest] = [{ rows, cols, tiles: tiles.slice() }, empty];
    }
  return fullest;
}
