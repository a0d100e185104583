import { allCells, cellTowards, colOf, rowOf, type Edge } from '../../../engine/doors/core';
import type { Lattice } from './lattice';
import { movedTo, type Patch } from './patch';
import { heightOf, middleX, middleY, overlaps, rect, transpose, widthOf, type Rect } from './rect';

/** What is painted at one inner edge. Its patches are turned so that the edge stands upright. */
export interface EdgePaint {
  edge: Edge;
  /** Names the line, from one side of the board to the other, that the edge is part of. */
  line: string;
  /** Between the two cells' boxes. */
  gap: number;
  /** Those that lie along the edge: grid lines, rings and walls. */
  bars: Patch[];
  /** For each of its two cells, what leads from that cell's middle up to it. */
  crossings: Patch[][];
}

/** All in cells. */
const THICKEST_BAR = 0.4;
const BAR_SLACK = 0.08;
const SHORTEST_BAR = 0.45;
const WIDEST_LINE = 0.85;
/** A layer that is stretched over the board's padding too draws the line askew. */
const OFF_CENTRE = 0.25;

export function paintAtEdges(lattice: Lattice, patches: Patch[]): EdgePaint[] {
  const { boxes, pitch } = lattice;
  const narrow = patches.filter(
    (patch) => !patch.isRound && Math.min(widthOf(patch), heightOf(patch)) < pitch * 0.92,
  );
  return (['right', 'down'] as const).flatMap((side) => {
    const turn = side === 'down' ? transpose : (box: Rect) => box;
    const turned = narrow.map((patch) => movedTo(patch, turn(patch)));
    return allCells(lattice).flatMap((cell): EdgePaint[] => {
      const other = cellTowards(lattice, cell, side);
      if (other === undefined) return [];
      const [a, b] = [turn(boxes[cell]!), turn(boxes[other]!)];
      const [x, y] = [(a.right + b.left) / 2, (middleY(a) + middleY(b)) / 2];
      const gap = Math.abs(b.left - a.right) / 2;
      const length = Math.min(heightOf(a), heightOf(b));
      const between = rect(middleX(a), y, middleX(b), y);
      const near = turned.filter((patch) => overlaps(patch, between));

      const bars = near.filter(
        (patch) =>
          widthOf(patch) <= Math.min(pitch * THICKEST_BAR, heightOf(patch) / 1.5) &&
          Math.abs(middleX(patch) - x) <= widthOf(patch) / 2 + gap + pitch * BAR_SLACK &&
          Math.min(y - patch.top, patch.bottom - y) >= (length * SHORTEST_BAR) / 2,
      );
      const pieces = near.filter(
        (patch) =>
          !patch.isRing &&
          !bars.includes(patch) &&
          heightOf(patch) < length * WIDEST_LINE &&
          Math.abs(middleY(patch) - y) < pitch * OFF_CENTRE,
      );
      // Borders keep a piece of line from the very side of its cell.
      const inset = gap + pitch * 0.07;
      const crossings = [x - inset, x + inset].map((at) =>
        pieces.filter(({ left, right }) => left <= at && at <= right),
      );
      const line = side + (side === 'down' ? rowOf : colOf)(lattice, cell);
      return [{ edge: [cell, other], line, gap: 2 * gap, bars, crossings }];
    });
  });
}
