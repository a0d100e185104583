import type { Colour } from './colour';
import { innerSides, type FoundGrid } from './grid';
import { pointOn, type Side } from './lattice';
import type { Plane } from './plane';

/** In cells from the middle of our path: its casing, and the board beside it. */
const CASING = 0.095;
const BESIDE = 0.19;
/** Clear of the grid line, and short of a disc or a bead. */
const EITHER_SIDE = [-0.07, 0.07];
const FAINTEST = 14;

const violetIn = ([, green, blue]: Colour) => blue - green;

/** Whether our own path crosses any side: more violet than what it lies on, and far narrower than the game's line. */
export function showsOverlay(plane: Plane, grid: FoundGrid): boolean {
  function isCrossed(side: Side, across: number) {
    const colourAt = (offset: number) =>
      plane.colour(pointOn(grid.lattice, side, 0.5 + offset, across));
    const core = colourAt(0);
    const isFlanked = (offset: number) =>
      [colourAt(-offset), colourAt(offset)].every(
        (flank) => violetIn(core) - violetIn(flank) > FAINTEST,
      );
    return isFlanked(CASING) || isFlanked(BESIDE);
  }
  return innerSides(grid).some(({ side }) =>
    EITHER_SIDE.every((across) => isCrossed(side, across)),
  );
}
