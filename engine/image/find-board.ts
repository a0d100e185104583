import type { Box } from '../core/box';
import { COMMON_LIMITS } from '../core/limits';
import { orRefusal, Refused } from '../core/reason';
import { findDiscGrids } from './disc-route';
import { overlap, widthOf, type NumberedBoard } from './grid';
import { UNSTRETCHED } from './levels';
import type { Pixels } from './pixels';
import { Plane } from './plane';
import { imageReason } from './reasons';
import {
  countDoubts,
  sight,
  type Doubts,
  type Reading,
  type Rules,
  type Sighting,
} from './sightings';
import { findSquareGrids } from './squares';

export type { Doubts };

export interface FoundBoard {
  board: NumberedBoard;
  /** As shares of the image's width and height. */
  box: Box;
  doubts: Doubts;
}

/** Widths, as shares of another board's. */
const MINIATURE = 0.6;
const ABOUT_EQUAL = 0.8;
/** In pixels. A board narrower than this may be the miniature of one that has no discs. */
const FULL_SIZE = 240;

const isRead = (sighting: Sighting) => 'board' in sighting;
const isCertain = (sighting: Sighting) => isRead(sighting) && countDoubts(sighting.doubts) === 0;

/** Finds a board in a screenshot, light or dark, in time proportional to its pixels. Throws `Refused`. */
export function findBoard(pixels: Pixels, rules: Rules): FoundBoard {
  if (!pixels) throw new Refused(imageReason('bad-image/missing'));
  requireReadableSize(pixels);
  if (pixels.data?.length !== pixels.width * pixels.height * 4)
    throw new Refused(imageReason('bad-image/length'));

  const { grid, board, doubts } = likeliest(sightingsIn(pixels, rules));
  const { x, y, pitch } = grid.lattice;
  const box = {
    left: x / pixels.width,
    top: y / pixels.height,
    width: (grid.cols * pitch) / pixels.width,
    height: (grid.rows * pitch) / pixels.height,
  };
  return { board, box, doubts };
}

export function requireReadableSize({ width, height }: Omit<Pixels, 'data'>) {
  if (width * height > COMMON_LIMITS.imagePixels) {
    throw new Refused(imageReason('too-large', { width, height }));
  }
  if (!(Math.min(width, height) >= 2)) throw new Refused(imageReason('no-board/absent'));
  return { width, height };
}

/** One for each board. The daily's style is tried first, and any other only if that leaves a doubt. */
function sightingsIn(pixels: Pixels, rules: Rules): Sighting[] {
  const plane = new Plane(pixels, UNSTRETCHED, 'light');
  const { grids, isFinished } = findDiscGrids(pixels, rules.sizing.sides.max);
  const byDiscs = isFinished ? [] : grids.flatMap((each) => sight(plane, each, rules) ?? []);
  if (byDiscs.every(isCertain) && byDiscs.some(({ grid }) => widthOf(grid) >= FULL_SIZE))
    return byDiscs;

  // A photograph behind the page may be too busy for this route, and not for the first.
  const squares = orRefusal(() => ({ grids: findSquareGrids(plane, rules.sizing.sides.max) }));
  const bySquares = squares.ok
    ? squares.grids.flatMap((grid) => sight(plane, { grid }, rules) ?? [])
    : [];
  if (isFinished && bySquares.length === 0) throw new Refused(imageReason('finished'));
  return [...byDiscs, ...bySquares]
    .sort((a, b) => troubleWith(a) - troubleWith(b))
    .filter(
      ({ grid }, rank, all) => !all.slice(0, rank).some((better) => overlap(better.grid, grid)),
    );
}

/** Orders what the two routes made of one board. A refusal yields only to a proper puzzle. */
function troubleWith(sighting: Sighting): number {
  const MANY = 10_000;
  if (!isRead(sighting)) return MANY;
  return countDoubts(sighting.doubts) + (sighting.isProper ? 0 : MANY);
}

/** The largest proper puzzle, or failing that the largest board. A miniature never stands in for its board. */
function likeliest(sightings: Sighting[]): Reading {
  const bySize = sightings.toSorted((a, b) => widthOf(b.grid) - widthOf(a.grid));
  const [largest] = bySize;
  if (!largest) throw new Refused(imageReason('no-board/absent'));
  const readings = bySize
    .filter(isRead)
    .filter(({ grid }) => widthOf(grid) >= MINIATURE * widthOf(largest.grid));
  const chosen = readings.find(({ isProper }) => isProper) ?? readings[0] ?? largest;
  if (!isRead(chosen)) throw new Refused(chosen.refusal);

  const hasRival = bySize.some(
    (other) => other !== chosen && widthOf(other.grid) > ABOUT_EQUAL * widthOf(chosen.grid),
  );
  if (hasRival)
    chosen.doubts.notes.push('The picture holds more than one board. Is this the one you meant?');
  return chosen;
}
