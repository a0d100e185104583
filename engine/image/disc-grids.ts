/** Finds grids by the dark discs in them, as the daily draws its numbers. */
import { mean, median, sum } from './colour';
import { findDiscs, type Disc } from './discs';
import { gridOver, grow, holds, overlap, span, type DiscGrid } from './grid';
import { darkLines, evidenceOf, sharpnessOf, sidesOf, type Lattice } from './lattice';
import { around, isColoured, levelsOf, Plane, type Pixels, type Point } from './plane';
import type { Extent } from './regions';

const GROUPS_TRIED = 3;
const GRIDS_IN_A_GROUP = 3;

/** A grid, with the image in the theme that shows its discs as dark. */
export interface ThemedGrid {
  plane: Plane;
  grid: DiscGrid;
}

/** Finds the grids around dark discs, in either theme, and whether the main thing shown is discs on a line with no grid. */
export function findDiscGrids(pixels: Pixels, longestSide: number) {
  const levels = levelsOf(pixels);
  const groups = (['light', 'dark'] as const).flatMap((theme) => {
    const plane = new Plane(pixels, levels, theme);
    return findDiscs(plane)
      .slice(0, GROUPS_TRIED)
      .map((discs) => ({ plane, discs }));
  });
  const grids = groups
    .flatMap(({ plane, discs }) => gridsAround(plane, discs, longestSide))
    .sort((a, b) => b.grid.discs - a.grid.discs)
    .filter(
      ({ grid }, rank, all) => !all.slice(0, rank).some((better) => overlap(better.grid, grid)),
    );
  const done = groups.find(({ plane, discs }) => lieOnLine(plane, discs));
  const hasLineWithoutGrid =
    done !== undefined && (grids[0]?.grid.discs ?? 0) < done.discs.length / 2;
  return { grids, hasLineWithoutGrid };
}

/** Two boards of one size have discs of one size, so those that a grid leaves over are tried again. */
function gridsAround(plane: Plane, discs: Disc[], longestSide: number): ThemedGrid[] {
  const grids: ThemedGrid[] = [];
  for (let left = discs; left.length > 0 && grids.length < GRIDS_IN_A_GROUP;) {
    const grid = findGrid(plane, left, longestSide);
    if (!grid?.discs) break;
    grids.push({ plane, grid });
    left = left.filter((disc) => !holds(grid, disc));
  }
  return grids;
}

/** A finished board has no grid lines left. The decoys under "How to play" lie on a line too, but in one row. */
function lieOnLine(plane: Plane, discs: Disc[]): boolean {
  const touched = discs.filter((disc) =>
    around(disc, 1.3 * disc.radius, 4).some((point) => isColoured(plane, point)),
  );
  return (
    touched.length > 0.8 * discs.length &&
    touched.some(({ y, radius }) => Math.abs(y - touched[0]!.y) > radius)
  );
}

/** A cell's width, in disc radii. */
const PITCH = { min: 2.15, max: 5.2, step: 1.015 };
const DISCS_TRIED = 8;
/** In cells. A disc further than this from a cell's centre is not on the board. */
const OFF_CENTRE = 0.2;
/** Spreads are sums of the discs' squared distances from their middle, in cells. */
const WIDE_SPREAD = 6;
const GUESS_WEIGHT = 0.1;

const latticeAround = ({ x, y }: Point, pitch: number): Lattice => ({
  x: x - pitch / 2,
  y: y - pitch / 2,
  pitch,
});

/** Discs sit in the middle of cells, so one of them and a cell width fix the whole grid. */
function findGrid(plane: Plane, discs: Disc[], longestSide: number): DiscGrid | undefined {
  const sample = discs.filter((_, index) => index % Math.ceil(discs.length / DISCS_TRIED) === 0);
  const radius = median(discs.map((disc) => disc.radius));
  const pitch = bestPitch(plane, sample, radius);
  const lines = darkLines(plane);
  const framed = discs
    .slice(0, 400)
    .filter((disc) => evidenceOf(lines, latticeAround(disc, pitch), sidesOf(0, 0)) >= 0.5);
  if (framed.length === 0) return undefined;

  const fits = sample
    .filter((disc) => framed.includes(disc))
    .concat(framed[0]!)
    .map((anchor) => alignToDiscs(anchor, pitch, framed));
  const fit = fits.reduce((best, each) => (each.count > best.count ? each : best));
  let { lattice } = fit;
  let extent: Extent = { left: 0, top: 0, right: 1, bottom: 1 };
  // Each pass reaches further. Where the discs lie too close to fix the cell width, the lines do.
  for (const reach of [2, 5, longestSide + 1]) {
    extent = grow(lines, lattice, extent, reach);
    if (fit.spread < WIDE_SPREAD) lattice = sharpen(plane, lattice, extent);
  }

  const grid = gridOver(lines, lattice, extent);
  const { rows, cols, lattice: corner } = grid;
  const isInCell = (offset: number, length: number) =>
    offset > 0 && offset < length && Math.abs((offset % 1) - 0.5) < 0.12;
  const inside = discs.filter(
    ({ x, y }) =>
      isInCell((x - corner.x) / corner.pitch, cols) &&
      isInCell((y - corner.y) / corner.pitch, rows),
  );
  if (Math.min(rows, cols) < 2) return undefined;
  return { ...grid, radius, discs: inside.length };
}

function bestPitch(plane: Plane, discs: Disc[], radius: number): number {
  const sides = [
    [0, 0],
    [-1, -1],
    [-1, 1],
    [1, -1],
    [1, 1],
  ].flatMap(([row, col]) => sidesOf(row!, col!));
  let best = { pitch: radius * PITCH.min, score: -1 };
  for (let pitch = radius * PITCH.min; pitch < radius * PITCH.max; pitch *= PITCH.step) {
    const score = mean(discs.map((disc) => sharpnessOf(plane, latticeAround(disc, pitch), sides)));
    if (score > best.score) best = { pitch, score };
  }
  return best.pitch;
}

/** Fits the lattice to the discs by least squares, nearest first, so that its error never grows to half a cell. */
function alignToDiscs(anchor: Disc, pitch: number, discs: Disc[]) {
  const gap = ({ x, y }: Disc) => Math.hypot(x - anchor.x, y - anchor.y);
  const placed: (Disc & { col: number; row: number })[] = [];
  let fit = { lattice: latticeAround(anchor, pitch), spread: 0, count: 0 };
  for (const disc of discs.toSorted((a, b) => gap(a) - gap(b))) {
    const { lattice } = fit;
    const [across, down] = [
      (disc.x - lattice.x) / lattice.pitch - 0.5,
      (disc.y - lattice.y) / lattice.pitch - 0.5,
    ];
    const [col, row] = [Math.round(across), Math.round(down)];
    if (Math.max(Math.abs(across - col), Math.abs(down - row)) > OFF_CENTRE) continue;
    placed.push({ ...disc, col, row });

    const middle = (key: 'x' | 'y' | 'col' | 'row') => mean(placed.map((each) => each[key]));
    const [x, y, midCol, midRow] = [middle('x'), middle('y'), middle('col'), middle('row')];
    const spread = sum(placed.map((each) => (each.col - midCol) ** 2 + (each.row - midRow) ** 2));
    const pull = sum(
      placed.map((each) => (each.col - midCol) * (each.x - x) + (each.row - midRow) * (each.y - y)),
    );
    const fitted = (pull + GUESS_WEIGHT * pitch) / (spread + GUESS_WEIGHT);
    fit = {
      lattice: latticeAround({ x: x - midCol * fitted, y: y - midRow * fitted }, fitted),
      spread,
      count: placed.length,
    };
  }
  return fit;
}

/** Nudges the lattice, in ever smaller steps, onto the lines inside an extent. */
function sharpen(plane: Plane, start: Lattice, { left, top, right, bottom }: Extent): Lattice {
  const cells = span(top, bottom).flatMap((row) => span(left, right).map((col) => ({ row, col })));
  const sides = cells
    .flatMap((cell) => [
      cell.col > left && { ...cell, upright: true },
      cell.row > top && { ...cell, upright: false },
    ])
    .filter((side) => side !== false);
  if (sides.length === 0) return start;
  const [midCol, midRow, reach] = [
    (left + right) / 2,
    (top + bottom) / 2,
    Math.max(right - left, bottom - top) / 2,
  ];
  let best = { lattice: start, score: sharpnessOf(plane, start, sides) };
  for (const step of [0.02, 0.01, 0.005].flatMap((share) => [
    share * start.pitch,
    -share * start.pitch,
  ])) {
    for (const [across, down, stretch] of [
      [step, 0, 0],
      [0, step, 0],
      [0, 0, step / reach],
    ] as const) {
      const { x, y, pitch } = best.lattice;
      const lattice = {
        x: x + across - midCol * stretch,
        y: y + down - midRow * stretch,
        pitch: pitch + stretch,
      };
      const score = sharpnessOf(plane, lattice, sides);
      if (score > best.score) best = { lattice, score };
    }
  }
  return best.lattice;
}
