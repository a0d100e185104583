import type { Box } from '../core/box';
import { tidyEdges } from '../core/geometry';
import { COMMON_LIMITS } from '../core/limits';
import type { Cell, Edge } from '../core/puzzle';
import { Refused, refuseIf } from '../core/reason';
import { validateSize, type Sizing } from '../core/validate';
import { findCovers } from './covers';
import { findDiscs, type Disc } from './discs';
import { findGrid } from './find-grid';
import { centreIn, type FoundGrid, type NumberedBoard } from './grid';
import { BoardInk, isColoured } from './ink';
import { levelsOf } from './levels';
import { readNumbers } from './numbers';
import type { Pixels } from './pixels';
import { around, median, Plane } from './plane';
import { imageReason } from './reasons';

/** What the user should check against the picture. */
export interface Doubts {
  cells: Cell[];
  walls: Edge[];
  notes: string[];
}

export interface FoundBoard {
  board: NumberedBoard;
  /** As shares of the image's width and height. */
  box: Box;
  doubts: Doubts;
}

const GROUPS_TRIED = 3;
const NOT_NUMBERS = 0.4;

const noBoard = () => new Refused(imageReason('no-board/absent'));
const finished = () => new Refused(imageReason('finished'));

/** Finds a board in a screenshot, light or dark, in time proportional to its pixels. Throws `Refused`. */
export function findBoard(pixels: Pixels, sizing: Sizing): FoundBoard {
  if (!pixels) throw new Refused(imageReason('bad-image/missing'));
  requireReadableSize(pixels);
  if (pixels.data?.length !== pixels.width * pixels.height * 4)
    throw new Refused(imageReason('bad-image/length'));
  const levels = levelsOf(pixels);
  const candidates = (['light', 'dark'] as const).flatMap((theme) => {
    const plane = new Plane(pixels, levels, theme);
    return findDiscs(plane)
      .slice(0, GROUPS_TRIED)
      .map((discs) => ({ plane, discs, grid: findGrid(plane, discs, sizing.sides.max) }));
  });
  const [best] = candidates
    .filter(({ grid }) => grid?.discs)
    .sort((a, b) => b.grid!.discs - a.grid!.discs);
  const done = candidates.find(({ plane, discs }) => lieOnLine(plane, discs));
  if (done && (!best || best.grid!.discs < done.discs.length / 2)) throw finished();
  if (!best) throw noBoard();
  refuseIf(validateSize(sizing, best.grid!));
  return readBoard(best.plane, best.grid!);
}

export function requireReadableSize({ width, height }: Omit<Pixels, 'data'>) {
  if (width * height > COMMON_LIMITS.imagePixels) {
    throw new Refused(imageReason('too-large', { width, height }));
  }
  if (!(Math.min(width, height) >= 2)) throw noBoard();
  return { width, height };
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

function readBoard(plane: Plane, grid: FoundGrid): FoundBoard {
  const { rows, cols, lattice } = grid;

  const ink = new BoardInk(plane, grid);
  const [discs, walls] = [ink.discs(), ink.walls()];
  const numbered = discs.filter(({ isThere }) => isThere).map(({ what }) => what);
  if (ink.isFilled(numbered)) throw finished();
  if (grid.runsOn === 'off-image') throw new Refused(imageReason('cut-off'));
  const readings = readNumbers(
    plane,
    numbered.map((cell) => centreIn(grid, cell)),
    grid.radius,
  );
  if (numbered.length < 2 || median(readings.map(({ mismatch }) => mismatch)) > NOT_NUMBERS)
    throw noBoard();

  const numbers: Cell[] = [];
  readings.forEach(({ number }, index) => (numbers[number - 1] = numbered[index]!));
  const board: NumberedBoard = {
    rows,
    cols,
    numbers,
    walls: tidyEdges(walls.filter(({ isThere }) => isThere).map(({ what }) => what)),
  };
  const covered = findCovers(plane, grid, board);
  const unsureCells = discs
    .filter(({ what, isSure }) => !isSure || readings[numbered.indexOf(what)]?.isSure === false)
    .map(({ what }) => what);
  const unsureWalls = walls.filter(({ isSure }) => !isSure).map(({ what }) => what);
  const doubts: Doubts = {
    cells: [...new Set([...unsureCells, ...covered.cells])],
    walls: tidyEdges([...unsureWalls, ...covered.walls]),
    notes: notesOn(grid),
  };
  const { width, height } = plane.pixels;
  const box = {
    left: lattice.x / width,
    top: lattice.y / height,
    width: (cols * lattice.pitch) / width,
    height: (rows * lattice.pitch) / height,
  };
  return { board, box, doubts };
}

function notesOn(grid: FoundGrid): string[] {
  return [
    grid.runsOn === 'within-image' &&
      'The grid seems to go on past what was read. Is the picture tilted or stretched?',
    grid.rows !== grid.cols && 'The board is not square, so part of it may be hidden.',
  ].filter((note) => note !== false);
}
