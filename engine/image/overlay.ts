import { allCells } from '../core/geometry';
import type { Cell } from '../core/puzzle';
import type { Rgb } from './colour';
import { centreIn, innerSides, type FoundGrid } from './grid';
import { pointOn, type Side } from './lattice';
import { around, Plane } from './plane';

/** In cells from the middle of our path: its casing, and the board beside it. */
const FLANKS = [0.095, 0.19];
/** Clear of the grid line, and short of a disc or a bead. */
const EITHER_SIDE = [-0.07, 0.07];
const FAINTEST_PATH = 14;
/** In cells from a cell's middle: the frame that a hint puts round it, and what lies either side. */
const FRAME = { on: [0.44, 0.45, 0.46], off: [0.395, 0.5] };
const FAINTEST_FRAME = 25;

const violetIn = ([, green, blue]: Rgb) => blue - green;
const redIn = ([red, green]: Rgb) => red - green;

/** Whether our own overlay is drawn on a board, as `components/board/` draws it. */
export const showsOverlay = (plane: Plane, grid: FoundGrid) =>
  innerSides(grid).some(({ side }) => isCrossed(plane, grid, side)) ||
  allCells(grid).some((cell) => isFramed(plane, grid, cell));

/** Our path is more violet than what it lies on, and far narrower than the game's line. */
function isCrossed(plane: Plane, { lattice }: FoundGrid, side: Side): boolean {
  return EITHER_SIDE.every((across) => {
    const violetAt = (offset: number) =>
      violetIn(plane.colour(pointOn(lattice, side, 0.5 + offset, across)));
    const core = violetAt(0);
    return FLANKS.some(
      (offset) => core - Math.max(violetAt(-offset), violetAt(offset)) > FAINTEST_PATH,
    );
  });
}

/** A hint or a fault may draw no path, but frames its cells in orange or red. A line may cross one side. */
function isFramed(plane: Plane, grid: FoundGrid, cell: Cell): boolean {
  const reddestAt = (radii: number[]) => {
    const rings = radii.map((radius) =>
      around(centreIn(grid, cell), radius * grid.lattice.pitch, 4),
    );
    return rings[0]!.map((_, way) =>
      Math.max(...rings.map((ring) => redIn(plane.colour(ring[way]!)))),
    );
  };
  const beside = reddestAt(FRAME.off);
  return reddestAt(FRAME.on).filter((red, way) => red - beside[way]! > FAINTEST_FRAME).length >= 3;
}
