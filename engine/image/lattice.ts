import { gapFromBlend, mean } from './colour';
import { Plane, type Pixels, type Point } from './plane';

/** An endless grid of square cells. Cell (0, 0) has its top-left corner at (x, y). */
export interface Lattice extends Point {
  pitch: number;
}

/** The left side of a cell if `upright`, else its top. */
export interface Side {
  row: number;
  col: number;
  upright: boolean;
}

/** A point on a side: `along` it from 0 to 1, and `across` it, in cells. */
export function pointOn(
  { x, y, pitch }: Lattice,
  { row, col, upright }: Side,
  along: number,
  across = 0,
): Point {
  return {
    x: x + (col + (upright ? across : along)) * pitch,
    y: y + (row + (upright ? along : across)) * pitch,
  };
}

export const sidesOf = (row: number, col: number): Side[] => [
  { row, col, upright: true },
  { row, col, upright: false },
  { row, col: col + 1, upright: true },
  { row: row + 1, col, upright: false },
];

/** The first and last lie between a crossing wall and the player's line, so they show even then. */
const SAMPLES = [0.145, 0.25, 0.5, 0.75, 0.855];
const ENDS = [SAMPLES.slice(0, 2), SAMPLES.slice(-2)];
const EVIDENCE_BY_ENDS = [0, 0.35, 1];
/** Just clear of a wall, and short of the player's line. */
const FLANK = 0.15;
const FAINTEST_LINE = 7;

/** How much darker a side is than the paper on both flanks, within `slack` cells of where it should be. */
function ridgeAt(
  plane: Plane,
  lattice: Lattice,
  side: Side,
  along: number,
  slack: number,
  flank = FLANK,
): number {
  const lightness = (across: number) => {
    const { x, y } = pointOn(lattice, side, along, across);
    return plane.lightness(x, y);
  };
  if (!plane.contains(pointOn(lattice, side, along))) return 0;
  const steps = Math.min(4, Math.ceil(slack * lattice.pitch));
  let darkest = lightness(0);
  for (let step = 1; step <= steps; step++)
    darkest = Math.min(
      darkest,
      lightness((slack * step) / steps),
      lightness((-slack * step) / steps),
    );
  return Math.min(lightness(-flank), lightness(flank)) - darkest;
}

export const showsLineAt = (
  plane: Plane,
  lattice: Lattice,
  side: Side,
  along: number,
  flank = FLANK,
) => ridgeAt(plane, lattice, side, along, 0.035, flank) > FAINTEST_LINE;

/** A way to tell where an image's grid lines are. */
export interface Lines {
  pixels: Pixels;
  /** The evidence that one more row or column needs. */
  enough: number;
  showAt(lattice: Lattice, side: Side, along: number): boolean;
}

export const darkLines = (plane: Plane): Lines => ({
  pixels: plane.pixels,
  enough: 0.45,
  showAt: (lattice, side, along) => showsLineAt(plane, lattice, side, along),
});

/** Lines, gaps and walls of any colour. Titles and buttons pass for these more easily. */
export const anyLines = (plane: Plane): Lines => ({
  pixels: plane.pixels,
  enough: 0.8,
  showAt: (lattice, side, along) => contrastAt(plane, lattice, side, along) > FAINTEST_LINE,
});

/** How far anything between a side's two flanks stands out from both. */
export function contrastAt(
  plane: Plane,
  lattice: Lattice,
  side: Side,
  along: number,
  flank = FLANK,
): number {
  if (!plane.contains(pointOn(lattice, side, along))) return 0;
  const colourAt = (across: number) => plane.colour(pointOn(lattice, side, along, across));
  const [before, after] = [colourAt(-flank), colourAt(flank)];
  let contrast = 0;
  for (let across = -0.7 * flank; across < 0.7 * flank; across += 0.7 / lattice.pitch)
    contrast = Math.max(contrast, gapFromBlend(colourAt(across), before, after));
  return contrast;
}

/** From 0 to 1: how surely these sides are drawn, as grid lines or as walls. */
export function evidenceOf(lines: Lines, lattice: Lattice, sides: Side[]): number {
  const showsNear = (side: Side, samples: number[]) =>
    samples.some((along) => lines.showAt(lattice, side, along));
  // A line shows at both ends. A stroke of some caption beside the board reaches only one.
  const endsSeen = (side: Side) => ENDS.filter((samples) => showsNear(side, samples)).length;
  return mean(sides.map((side) => EVIDENCE_BY_ENDS[endsSeen(side)]!));
}

/** Highest when the lattice lies exactly on thin lines. Walls are capped, so as not to outweigh them. */
export function sharpnessOf(plane: Plane, lattice: Lattice, sides: Side[]): number {
  let total = 0;
  for (const side of sides) {
    for (const along of SAMPLES)
      total += Math.max(0, Math.min(60, ridgeAt(plane, lattice, side, along, 0)));
  }
  return total / (sides.length * SAMPLES.length);
}
