import { gapFromBlend } from './colour';
import { Plane, type Point } from './plane';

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
