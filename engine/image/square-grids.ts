import { median } from './colour';
import { gridOver, grow, overlap, type FoundGrid } from './grid';
import { anyLines, type Lattice } from './lattice';
import { Plane, type Pixels, type Point } from './plane';
import { INK, regionsOf, type Extent } from './regions';

/** Steps in lightness that end a cell: one for faint lines, and one above a JPEG's ripples. */
const EDGE_STEPS = [5, 18];
/** The step in any one channel that ends a cell, for lines that differ from it only in hue. */
const HUE_STEP = 7;
const SHORTEST_RUN = 4;
const SMALLEST_SIDE = 12;
/** A wall takes up to this much from one side of a cell. */
const LOPSIDED = 1.3;
const MOST_SQUARES = 2000;
const FEWEST_CELLS = 4;
const MOST_GRIDS = 4;

interface Square extends Point {
  side: number;
}

type Placed = Square & { row: number; col: number };

/** Finds grids by their cells, which are flat squares side by side. Those with most cells come first. */
export function findSquareGrids(plane: Plane, longestSide: number): FoundGrid[] {
  const lines = anyLines(plane);
  const { pixels } = plane;
  const inLightness = lightnessSteps(pixels);
  const groups = [
    ...EDGE_STEPS.map((step) => squaresIn(inLightness, pixels.width, step)),
    squaresIn(channelSteps(pixels), pixels.width, HUE_STEP),
  ].flatMap(groupsOf);
  const grids: FoundGrid[] = [];
  for (const cells of groups.sort((a, b) => b.length - a.length)) {
    const extent = extentOf(cells);
    const sides = [extent.right - extent.left, extent.bottom - extent.top];
    if (Math.min(...sides) < 2 || Math.max(...sides) > longestSide) continue;
    const lattice = latticeThrough(cells);
    if (grids.some((grid) => overlap(grid, gridOver(lines, lattice, extent)))) continue;
    grids.push(gridOver(lines, lattice, grow(lines, lattice, extent, longestSide + 1)));
    if (grids.length === MOST_GRIDS) break;
  }
  return grids;
}

/** For each pixel, how much the lightness changes across it or down it. */
function lightnessSteps({ width, height, data }: Pixels): Uint8Array {
  const greys = new Uint8Array(width * height);
  for (let pixel = 0, byte = 0; pixel < greys.length; pixel++, byte += 4)
    greys[pixel] = (5 * data[byte]! + 9 * data[byte + 1]! + 2 * data[byte + 2]!) >> 4;
  const steps = new Uint8Array(greys.length).fill(255);
  for (let y = 1; y < height - 1; y++) {
    for (let pixel = y * width + 1; pixel < (y + 1) * width - 1; pixel++)
      steps[pixel] = Math.max(
        Math.abs(greys[pixel + 1]! - greys[pixel - 1]!),
        Math.abs(greys[pixel + width]! - greys[pixel - width]!),
      );
  }
  return steps;
}

/** For each pixel, how much the channel that changes most does, across it or down it. */
function channelSteps({ width, height, data }: Pixels): Uint8Array {
  const steps = new Uint8Array(width * height).fill(255);
  const row = 4 * width;
  for (let y = 1; y < height - 1; y++) {
    for (let pixel = y * width + 1; pixel < (y + 1) * width - 1; pixel++) {
      let most = 0;
      for (let byte = 4 * pixel; byte < 4 * pixel + 3; byte++) {
        const across = Math.abs(data[byte + 4]! - data[byte - 4]!);
        most = Math.max(most, across, Math.abs(data[byte + row]! - data[byte - row]!));
      }
      steps[pixel] = most;
    }
  }
  return steps;
}

function squaresIn(steps: Uint8Array, width: number, edgeStep: number): Square[] {
  const edges = new Uint8Array(steps.length);
  for (let pixel = 0; pixel < edges.length; pixel++)
    if (steps[pixel]! > edgeStep) edges[pixel] = INK;
  const squares: Square[] = [];
  for (const { left, top, right, bottom } of regionsOf(edges, width, SHORTEST_RUN)
    .boxes()
    .values()) {
    const [short, side] = [
      Math.min(right - left, bottom - top),
      Math.max(right - left, bottom - top),
    ];
    if (short >= SMALLEST_SIDE && side < LOPSIDED * short)
      squares.push({ x: (left + right) / 2, y: (top + bottom) / 2, side });
  }
  return squares.sort((a, b) => b.side - a.side).slice(0, MOST_SQUARES);
}

/** Squares of one size that are joined by being neighbours, each with its row and column. */
function groupsOf(squares: Square[]): Placed[][] {
  const waiting = new Set(squares);
  const groups: Placed[][] = [];
  for (const first of waiting) {
    waiting.delete(first);
    const group = [{ ...first, row: 0, col: 0 }];
    for (const from of group) {
      for (const next of waiting) {
        const [across, down] = [(next.x - from.x) / from.side, (next.y - from.y) / from.side];
        const [cols, rows] = [stepOf(across), stepOf(down)];
        if (Math.abs(cols) + Math.abs(rows) !== 1) continue;
        if (Math.abs(Math.log(next.side / from.side)) > 0.2) continue;
        waiting.delete(next);
        group.push({ ...next, row: from.row + rows, col: from.col + cols });
      }
    }
    if (group.length >= FEWEST_CELLS) groups.push(group);
  }
  return groups;
}

/** An offset in squares' widths, as 0 or 1 cell either way; or NaN if it is neither. */
function stepOf(offset: number): number {
  if (Math.abs(offset) < 0.15) return 0;
  return Math.abs(offset) > 0.95 && Math.abs(offset) < 1.6 ? Math.sign(offset) : NaN;
}

function extentOf(cells: Placed[]): Extent {
  const [rows, cols] = [cells.map(({ row }) => row), cells.map(({ col }) => col)];
  return {
    left: Math.min(...cols),
    top: Math.min(...rows),
    right: Math.max(...cols) + 1,
    bottom: Math.max(...rows) + 1,
  };
}

/** By medians, since a wall pushes the middle of a square aside. */
function latticeThrough(cells: Placed[]): Lattice {
  const { left, top, right, bottom } = extentOf(cells);
  const far = Math.max(right - left, bottom - top) >> 1;
  const pitches = cells.flatMap((from) =>
    cells.flatMap((to) => [
      ...(to.col - from.col >= far ? [(to.x - from.x) / (to.col - from.col)] : []),
      ...(to.row - from.row >= far ? [(to.y - from.y) / (to.row - from.row)] : []),
    ]),
  );
  const pitch = median(pitches);
  return {
    x: median(cells.map(({ x, col }) => x - (col + 0.5) * pitch)),
    y: median(cells.map(({ y, row }) => y - (row + 0.5) * pitch)),
    pitch,
  };
}
