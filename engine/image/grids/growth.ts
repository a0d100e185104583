/**
 * Neighbouring landmarks give a first cell. That grows by a row or a column for as long as the grid
 * leads on, and is fitted to its landmarks again at each step, so that small errors do not add up.
 */
import type { Box } from '../../core/box';
import { range } from '../../core/geometry';
import type { Size } from '../../core/puzzle';
import { mean, median, sum } from '../colour';
import { OUTWARD, type RunsOn } from '../grid';
import type { Point } from '../plane';
import type { Level } from '../pyramid';
import type { Extent } from '../regions';
import type { Landmark, Landmarks } from './landmarks';

/** Where a grid is, in the picture's pixels. Its cells may be a little oblong. */
export interface GridPlace extends Size {
  box: Box;
  runsOn: RunsOn;
  /** Whether it has dots in place of lines. */
  isDotted?: boolean;
}

/** In a level's pixels. Wider cells are found at a coarser level. */
const PITCH = { min: 13, max: 100 };
/** In the picture's pixels. */
const SMALLEST_CELL = 11;
const FEWEST_CELLS = 3;
/** For each level. Noise or a photograph may give any number. */
const [MOST_SEEDS, MOST_CELLS_GROWN] = [1500, 12_000];

/** A grid that is growing. Its lines are numbered from the first cell's top left corner. */
export interface Growth {
  level: Level;
  landmarks: Landmarks;
  origin: Point;
  pitch: Point;
  extent: Extent;
  /** Of its typical landmark. */
  contrast: number;
}

/** How a grid is drawn. */
export interface Style {
  /** How much its grids count for. The corners of a player's line can pass for dots. */
  weight: number;
  findLandmarks(level: Level): Landmarks;
  /** The widths and heights that a cell could have, given the distances to the next landmarks. */
  firstCells(widths: number[], heights: number[]): Point[];
  /** Whether it goes on past one of its margins. */
  leadsOn(growth: Growth, margin: keyof Extent): boolean;
  /** Whether its outermost row or column is only something that lies beside it. */
  isStray?(growth: Growth, margin: keyof Extent): boolean;
  /** For each part that it should have, whether that is there. */
  parts(growth: Growth): boolean[];
  /** Where its cells may be. */
  places(growth: Growth): GridPlace[];
}

/** `border` is in cells, and is added all round. */
export function placeOf(growth: Growth, border: number): GridPlace {
  const { level, pitch, extent } = growth;
  const { x, y } = pointAt(growth, extent.left - border, extent.top - border);
  const rows = extent.bottom - extent.top + 2 * border;
  const cols = extent.right - extent.left + 2 * border;
  const { scale } = level;
  const box = {
    left: x * scale,
    top: y * scale,
    width: cols * pitch.x * scale,
    height: rows * pitch.y * scale,
  };
  return { rows, cols, box, runsOn: undefined };
}

export const pointAt = ({ origin, pitch }: Growth, col: number, row: number): Point => ({
  x: origin.x + col * pitch.x,
  y: origin.y + row * pitch.y,
});

export function* growAll(
  level: Level,
  style: Style,
  longestSide: number,
  isIgnored: (landmark: Landmark, level: Level) => boolean,
) {
  const landmarks = style.findLandmarks(level);
  const pitches = { min: level.scale > 1 ? PITCH.min : SMALLEST_CELL, max: PITCH.max };
  let cellsLeft = MOST_CELLS_GROWN;
  /** By landmark: the cell widths of the grids that have reached it. */
  const reached = new Map<Landmark, number[]>();
  for (const from of landmarks.all
    .toSorted((a, b) => b.strength - a.strength)
    .slice(0, MOST_SEEDS)) {
    if (cellsLeft < 0) return;
    if (isIgnored(from, level)) continue;
    // The nearest may be where the player's line crosses a grid line, so the next is tried too.
    const distances = (axis: 'x' | 'y') => landmarks.distancesFrom(from, axis, pitches, 2);
    for (const pitch of style.firstCells(distances('x'), distances('y'))) {
      if (reached.get(from)?.some((width) => Math.abs(width - pitch.x) < 2)) continue;
      const extent = { left: 0, top: 0, right: 1, bottom: 1 };
      const growth: Growth = {
        level,
        landmarks,
        origin: from,
        pitch,
        extent,
        contrast: from.strength,
      };
      grow(growth, style, longestSide);
      cellsLeft -= (extent.right - extent.left) * (extent.bottom - extent.top);
      if (Math.min(extent.right - extent.left, extent.bottom - extent.top) < FEWEST_CELLS) continue;
      for (const { landmark } of landmarksOn(growth))
        reached.set(landmark, [...(reached.get(landmark) ?? []), growth.pitch.x]);
      yield growth;
    }
  }
}

function grow(growth: Growth, style: Style, longestSide: number) {
  const { extent } = growth;
  // One more than the longest side shows that the grid is too large.
  const hasRoom = () =>
    Math.max(extent.right - extent.left, extent.bottom - extent.top) <= longestSide;
  for (let grew = true; grew && hasRoom();) {
    grew = false;
    for (const [margin, step] of OUTWARD) {
      if (!fitsImage(growth, margin, extent[margin] + step) || !style.leadsOn(growth, margin))
        continue;
      extent[margin] += step;
      grew = true;
    }
    if (grew) refit(growth);
  }
  for (const [margin, step] of OUTWARD) if (style.isStray?.(growth, margin)) extent[margin] -= step;
}

export function fitsImage(
  { level, origin, pitch }: Growth,
  margin: keyof Extent,
  line: number,
): boolean {
  const [axis, length] = isUpright(margin)
    ? (['x', level.width] as const)
    : (['y', level.height] as const);
  return Math.abs(origin[axis] + line * pitch[axis] - length / 2) < length / 2 + 0.2 * pitch[axis];
}

export function landmarksOn(growth: Growth, { left, top, right, bottom } = growth.extent) {
  const reach = Math.max(1.5, 0.08 * growth.pitch.x);
  return range(bottom - top + 1).flatMap((down) =>
    range(right - left + 1).flatMap((across) => {
      const line = { x: left + across, y: top + down };
      const landmark = growth.landmarks.near(pointAt(growth, line.x, line.y), reach);
      return landmark ? { landmark, line } : [];
    }),
  );
}

/** By least squares. */
function refit(growth: Growth) {
  const found = landmarksOn(growth);
  const [origin, pitch] = [{ ...growth.origin }, { ...growth.pitch }];
  for (const axis of ['x', 'y'] as const) {
    const middle = mean(found.map(({ line }) => line[axis]));
    const spread = sum(found.map(({ line }) => (line[axis] - middle) ** 2));
    if (spread === 0) continue;
    const fitted =
      sum(found.map(({ line, landmark }) => (line[axis] - middle) * landmark[axis])) / spread;
    if (Math.abs(fitted - pitch[axis]) < 0.1 * pitch[axis]) pitch[axis] = fitted;
    origin[axis] = mean(found.map(({ landmark }) => landmark[axis])) - middle * pitch[axis];
  }
  Object.assign(growth, {
    origin,
    pitch,
    contrast: median(found.map(({ landmark }) => landmark.strength)),
  });
}

/** The first byte of the pixel at a point, or of the nearest in the level. */
export function byteAt({ width, height }: Level, x: number, y: number): number {
  const within = (value: number, length: number) =>
    Math.max(0, Math.min(length - 1, Math.floor(value)));
  return 4 * (within(y, height) * width + within(x, width));
}

const isUpright = (margin: keyof Extent) => margin === 'left' || margin === 'right';

/** The points along one line of a grid that has been moved to `line`. */
export const lineAt = (extent: Extent, margin: keyof Extent, line: number): Extent =>
  isUpright(margin)
    ? { ...extent, left: line, right: line }
    : { ...extent, top: line, bottom: line };

/** Where walls or the player's line hide most landmarks, one neighbour must do. */
export const squareCells = ([width]: number[], [height]: number[]) =>
  [width, height].flatMap((side) => (side ? { x: side, y: side } : []));

export const STEPS = Object.fromEntries(OUTWARD) as Record<keyof Extent, number>;
