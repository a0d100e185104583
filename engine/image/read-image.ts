import { tidyEdges } from '../geometry';
import { LIMITS } from '../limits';
import type { Cell, Edge, Refusal, ZipPuzzle } from '../puzzle';
import { orRefusal, Refused, refuseIf } from '../refused';
import { solve } from '../solve';
import { validateSize } from '../validate';
import { findCovers } from './covers';
import { findDiscs, type Disc } from './discs';
import { findGrid } from './find-grid';
import { centreIn, type FoundGrid } from './grid';
import { levelsOf } from './levels';
import { BoardInk, isColoured } from './ink';
import { readNumbers } from './numbers';
import { around, median, Plane, type Pixels } from './plane';

/** What the user should check against the picture. */
export interface Doubts {
  cells: Cell[];
  walls: Edge[];
  notes: string[];
}

export interface ImageReading {
  puzzle: ZipPuzzle;
  /** Where the board is, as shares of the image's width and height. */
  box: { left: number; top: number; width: number; height: number };
  /** Absent if the reading is certain. */
  doubts?: Doubts;
}

/** A reading, with the board cut out of the image for the user to compare it with. */
export type PicturedReading = ImageReading & { picture: string };

const GROUPS_TRIED = 3;
const NOT_NUMBERS = 0.4;
const CHECK_NODES = 5000;

const noBoard = () =>
  new Refused(
    'no-board',
    'No Zip board was found in this image. It needs a grid with numbered discs, at least 250 pixels wide.',
  );
const finished = () =>
  new Refused(
    'finished',
    'This board is finished, and a finished board hides its walls. Use a screenshot from before it was solved.',
  );

/** Reads a Zip board from a screenshot, light or dark, in time proportional to its pixels. */
export function readImage(pixels: Pixels): ({ ok: true } & ImageReading) | Refusal {
  return orRefusal(() => {
    if (!pixels) throw new Refused('bad-image', 'There are no pixels to read.');
    requireReadableSize(pixels);
    if (pixels.data?.length !== pixels.width * pixels.height * 4)
      throw new Refused(
        'bad-image',
        'The pixels must be four bytes each: red, green, blue and alpha.',
      );
    const levels = levelsOf(pixels);
    const candidates = (['light', 'dark'] as const).flatMap((theme) => {
      const plane = new Plane(pixels, levels, theme);
      return findDiscs(plane)
        .slice(0, GROUPS_TRIED)
        .map((discs) => ({ plane, discs, grid: findGrid(plane, discs) }));
    });
    const [best] = candidates
      .filter(({ grid }) => grid?.discs)
      .sort((a, b) => b.grid!.discs - a.grid!.discs);
    const done = candidates.find(({ plane, discs }) => lieOnLine(plane, discs));
    if (done && (!best || best.grid!.discs < done.discs.length / 2)) throw finished();
    if (!best) throw noBoard();
    return readBoard(best.plane, best.grid!);
  });
}

export function requireReadableSize({ width, height }: Omit<Pixels, 'data'>) {
  if (width * height > LIMITS.imagePixels) {
    throw new Refused(
      'too-large',
      `The image is ${width} by ${height}, over the limit of ${LIMITS.imagePixels / 1e6} million pixels.`,
    );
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

function readBoard(plane: Plane, grid: FoundGrid): ImageReading {
  const { rows, cols, lattice } = grid;
  refuseIf(validateSize('zip', rows, cols));
  const ink = new BoardInk(plane, grid);
  const [discs, walls] = [ink.discs(), ink.walls()];
  const numbered = discs.filter(({ isThere }) => isThere).map(({ what }) => what);
  if (ink.isFilled(numbered)) throw finished();
  if (grid.runsOn === 'off-image')
    throw new Refused(
      'cut-off',
      'Part of the board is outside the image. Take a screenshot that shows all of it.',
    );
  const readings = readNumbers(
    plane,
    numbered.map((cell) => centreIn(grid, cell)),
    grid.radius,
  );
  if (numbered.length < 2 || median(readings.map(({ mismatch }) => mismatch)) > NOT_NUMBERS)
    throw noBoard();

  const numbers: Cell[] = [];
  readings.forEach(({ number }, index) => (numbers[number - 1] = numbered[index]!));
  const puzzle: ZipPuzzle = {
    kind: 'zip',
    rows,
    cols,
    numbers,
    walls: tidyEdges(walls.filter(({ isThere }) => isThere).map(({ what }) => what)),
  };
  const covered = findCovers(plane, grid, puzzle);
  const unsureCells = discs
    .filter(({ what, isSure }) => !isSure || readings[numbered.indexOf(what)]?.isSure === false)
    .map(({ what }) => what);
  const unsureWalls = walls.filter(({ isSure }) => !isSure).map(({ what }) => what);
  const doubts: Doubts = {
    cells: [...new Set([...unsureCells, ...covered.cells])],
    walls: tidyEdges([...unsureWalls, ...covered.walls]),
    notes: notesOn(puzzle, grid),
  };
  const { width, height } = plane.pixels;
  const box = {
    left: lattice.x / width,
    top: lattice.y / height,
    width: (cols * lattice.pitch) / width,
    height: (rows * lattice.pitch) / height,
  };
  return { puzzle, box, ...(Object.values(doubts).flat().length > 0 && { doubts }) };
}

/** One path does not prove a reading right, but any other count is a sign that it is wrong. */
function notesOn(puzzle: ZipPuzzle, grid: FoundGrid): string[] {
  const { status } = solve(puzzle, { nodeLimit: CHECK_NODES });
  return [
    grid.runsOn === 'within-image' &&
      'The grid seems to go on past what was read. Is the picture tilted or stretched?',
    puzzle.rows !== puzzle.cols && 'The board is not square, so part of it may be hidden.',
    (status === 'none' || status === 'multiple') &&
      'It does not have exactly one path, so something may be misread.',
  ].filter((note) => note !== false);
}
