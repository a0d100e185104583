import { withoutEdges } from '../core/geometry';
import type { Bar } from './bars';
import { findCovers } from './covers';
import { findDiscs, type Disc } from './discs';
import { findGrid } from './find-grid';
import { centreIn, found, holds, overlap, unsure, type Clues, type DiscGrid } from './grid';
import { BoardInk, isColoured } from './ink';
import { levelsOf } from './levels';
import { areNumbers, glyphOn, inOrder, readNumbers } from './numbers';
import type { Pixels } from './pixels';
import { around, Plane } from './plane';

const GROUPS_TRIED = 3;
const GRIDS_IN_A_GROUP = 3;

/** A grid, with the image in the theme that shows its discs as dark. */
export interface ThemedGrid {
  plane: Plane;
  grid: DiscGrid;
}

/** Finds the grids around dark discs, in either theme, and whether a finished board is the main thing shown. */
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
  const isFinished = done !== undefined && (grids[0]?.grid.discs ?? 0) < done.discs.length / 2;
  return { grids, isFinished };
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

/** Reads a board in the daily's style, through the player's line. Gives nothing if it is not Zip. */
export function readDiscs(
  { plane, grid }: ThemedGrid,
  bars: Bar[],
): Clues | 'finished' | undefined {
  const ink = new BoardInk(plane, grid);
  const [discs, sides] = [ink.discs(), ink.walls()];
  const [numbered, walls] = [found(discs), found(sides)];
  if (ink.isFilled(numbered)) return 'finished';
  const readings = readNumbers(
    numbered.map((cell) => glyphOn(plane, centreIn(grid, cell), grid.radius)),
  );
  if (!areNumbers(readings)) return undefined;

  const numbers = inOrder(numbered, readings);
  const covered = findCovers(plane, grid, { numbers, walls });
  // To the ink, a thin or coloured wall is only a grid line. But the player's line tints the sides
  // that it passes, and once it is long there are too few plain ones to compare with.
  const drawn = new Set(covered.line.flat());
  const hinted = bars
    .filter(({ isHinted, what }) => isHinted && !what.some((cell) => drawn.has(cell)))
    .map(({ what }) => what);
  const overlooked = drawn.size < (grid.rows * grid.cols) / 3 ? withoutEdges(hinted, walls) : [];
  return {
    numbers,
    walls,
    unsureCells: [
      ...unsure(discs),
      ...numbered.filter((_, place) => !readings[place]!.isSure),
      ...covered.cells,
    ],
    unsureWalls: [...unsure(sides), ...covered.walls, ...overlooked],
  };
}
