import { gapBetween, mean, type Rgb } from './colour';
import { onwardSides, OUTWARD, type FoundGrid } from './grid';
import { contrastAt } from './lattice';
import { Plane } from './plane';
import type { Ruling } from './ruling';

/** In cells. With more room than this, growing the grid has already looked past its border. */
const CLOSE = 0.27;
/** In cells: past the rounding of a tile. */
const FLANK = 0.3;
/** In cells: past the rounding of a border, and clear of a disc. */
const PAST_CORNER = 0.78;
const LARGEST_ROUNDING = 0.16;

/**
 * Whether a grid that nears the image's edge ends there. A larger board, cropped, leaves stubs of
 * its lines outside. With no room for stubs, only rounded corners tell a whole board from a part.
 */
export function endingOf(
  plane: Plane,
  grid: FoundGrid,
  ruling: Ruling,
): 'whole' | 'cut' | 'unseen' {
  if (grid.runsOn === 'off-image') return 'cut';
  const { rows, cols, lattice } = grid;
  const { x, y, pitch } = lattice;
  const rooms = {
    left: x,
    top: y,
    right: plane.pixels.width - x - cols * pitch,
    bottom: plane.pixels.height * plane.stretch - y - rows * pitch,
  };
  const onward = onwardSides({ left: 0, top: 0, right: cols, bottom: rows });
  const endings = OUTWARD.filter(([margin]) => rooms[margin] < CLOSE * pitch + ruling.reach).map(
    ([margin, step]) => {
      const depth = rooms[margin] - 0.5;
      if (depth < ruling.reach + 1) return 'unseen';
      const along = step > 0 ? depth / pitch : 1 - depth / pitch;
      const stubs = onward[margin].map((side) =>
        Number(contrastAt(plane, lattice, side, along, FLANK) > 0.4 * ruling.contrast),
      );
      return mean(stubs) > 0.6 ? 'cut' : 'whole';
    },
  );
  if (endings.includes('cut')) return 'cut';
  return endings.includes('unseen') && !hasRoundedCorners(plane, grid, ruling) ? 'unseen' : 'whole';
}

/**
 * A rounded border cuts across each corner cell. Unlike a tile's rounding, it spares the cell
 * diagonally inside. Unlike a wall, it does not run on along a side.
 */
function hasRoundedCorners(plane: Plane, { rows, cols, lattice }: FoundGrid, ruling: Ruling) {
  const { x, y, pitch } = lattice;
  const differ = (a: Rgb, b: Rgb) => gapBetween(a, b) > 0.4 * ruling.contrast;
  const isRounded = (col: number, row: number) => {
    const colourAt = (across: number, down: number) =>
      plane.colour({
        x: x + Math.abs(col - across) * pitch,
        y: y + Math.abs(row - down) * pitch,
      });
    const isCut = (cells: number, inset: number) => {
      const [near, far] = [cells + inset, cells + PAST_CORNER];
      return [colourAt(near, far), colourAt(far, near)].every((onSide) =>
        differ(onSide, colourAt(near, near)),
      );
    };
    const insets: number[] = [];
    for (let inset = (ruling.reach + 1.5) / pitch; inset < LARGEST_ROUNDING; inset += 0.5 / pitch)
      insets.push(inset);
    const isTile = [ruling.reach / pitch, ...insets].some((inset) => isCut(1, inset));
    return !isTile && insets.some((inset) => isCut(0, inset));
  };
  return [0, cols].flatMap((col) => [0, rows].filter((row) => isRounded(col, row))).length >= 3;
}
