/** The player's lines and crosses, which lie on the sides of cells. Lengths in this file are in cells. */
import type { Edge } from '../core/puzzle';
import { gapBetween, gapFromBlend, median, medianColour, type Rgb } from './colour';
import { innerSides, type FoundGrid } from './grid';
import { pointOn, type Side } from './lattice';
import type { Plane } from './plane';

export interface Line {
  halfWidth: number;
  colour: Rgb;
}

/** A side with a line across it, or else a cross on it. */
export interface SideMark {
  edge: Edge;
  side: Side;
  line?: Line;
}

/** How far into each cell a side's mark is looked for. */
const DEPTHS = [0.03, 0.06, 0.09, 0.12, 0.15];
/** Along a side, from its middle: where a line's centre may be, and past the widest line. */
const [SLACK, BESIDE] = [0.04, 0.33];
const STEP = 0.015;
/** Contrasts, from 0 to 255. */
const FAINTEST = { line: 36, cross: 20 };
/** Nearer to a side than this, a cross looks just like a line. */
const CLEAR_DEPTH = 0.1;

/** `radii` says by cell how far from its middle there may be a disc. */
export function findSideMarks(plane: Plane, grid: FoundGrid, radii: number[]): SideMark[] {
  const { lattice } = grid;
  const marks = innerSides(grid).flatMap(({ edge, side }) => {
    const depths = edge.map((cell) =>
      DEPTHS.filter((depth) => depth < 0.48 - radii[cell]! - 0.7 / lattice.pitch),
    );
    const cutsIn = (index: number, own: number[]) =>
      own.map((depth) => new Cut(plane, grid, side, index ? depth : -depth));
    if (![-0.06, 0, 0.06].some((across) => new Cut(plane, grid, side, across).hasInk())) return [];
    const halves = depths.map((own, index) => cutsIn(index, own.length > 0 ? own : [0]));
    const isClear = depths.flat().some((depth) => depth > CLEAR_DEPTH);
    const forks = halves.map((cuts) => cuts.some((cut) => cut.isForked()));
    // A disc may hide one half of a cross.
    const isCross =
      forks.some(Boolean) &&
      forks.every((isForked, index) => isForked || depths[index]!.length < DEPTHS.length);
    const line = lineThrough(halves);
    if (isCross && (!line || forks.every(Boolean))) return { edge, side, isClear };
    return line ? { edge, side, line, isClear } : [];
  });
  // Between two large discs, a mark is a line only if it is as bold as the others are.
  const clear = marks.flatMap(({ line, isClear }) => (isClear && line) || []);
  const isInKeeping = ({ colour, halfWidth }: Line) =>
    clear.some(
      (other) =>
        Math.abs(other.halfWidth - halfWidth) < 0.03 &&
        gapBetween(other.colour, colour) < FAINTEST.cross,
    );
  return marks.filter(({ line, isClear }) => isClear || !line || isInKeeping(line));
}

/** What lies along a side, or a little way into one of its cells. */
class Cut {
  private readonly flanks: [Rgb, Rgb];

  constructor(
    private readonly plane: Plane,
    private readonly grid: FoundGrid,
    private readonly side: Side,
    private readonly across: number,
  ) {
    this.flanks = [this.colourAt(-BESIDE), this.colourAt(BESIDE)];
  }

  hasInk = () => [0, -SLACK, SLACK].some((offset) => this.gapAt(offset) > FAINTEST.cross);

  /** Whether it meets two arms of a cross, with paper between them. */
  isForked(): boolean {
    const depth = Math.abs(this.across);
    const arms = [-1, 1].map((way) =>
      Math.max(...[-0.02, 0, 0.02].map((off) => this.gapAt(way * depth + off))),
    );
    return depth > 0.05 && Math.min(...arms) > FAINTEST.cross + 1.5 * this.gapAt(0);
  }

  line(): Line | undefined {
    const [middle] = [0, -0.5, 0.5, -1, 1]
      .map((share) => ({ offset: share * SLACK, gap: this.gapAt(share * SLACK) }))
      .sort((a, b) => b.gap - a.gap);
    const { offset, gap } = middle!;
    if (gap < FAINTEST.line || this.isForked()) return undefined;
    const ends = [-1, 1].map((way) => {
      let end = offset;
      while (Math.abs(end) < BESIDE && this.gapAt(end) > gap / 2) end += way * STEP;
      return Math.abs(end) - STEP / 2;
    });
    return { halfWidth: Math.max(...ends), colour: this.colourAt(offset) };
  }

  private colourAt(offset: number): Rgb {
    return this.plane.colour(pointOn(this.grid.lattice, this.side, 0.5 + offset, this.across));
  }

  private gapAt(offset: number): number {
    return gapFromBlend(this.colourAt(offset), ...this.flanks);
  }
}

/** A line must show in both cells, wherever no disc can be. */
function lineThrough(halves: Cut[][]): Line | undefined {
  const seen = halves.map((cuts) => cuts.map((cut) => cut.line()));
  // Wide numbers come close to the side, but only a line reaches it. Some programs break a thin line there.
  const isSolid = (lines: (Line | undefined)[]) =>
    lines.filter(Boolean).length >= 0.6 * lines.length && (lines[0] ?? lines[1]);
  const isBroken = (lines: (Line | undefined)[]) =>
    lines.length > 2 && lines.slice(-2).every((line) => line && line.halfWidth < 0.07);
  if (!seen.every((lines) => isSolid(lines) || isBroken(lines))) return undefined;
  const lines = seen.flat().filter((line) => !!line);
  return {
    halfWidth: median(lines.map(({ halfWidth }) => halfWidth)),
    colour: medianColour(lines.map(({ colour }) => colour)),
  };
}
