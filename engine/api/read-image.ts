/** Reads a board from a picture: wherever its grid is found, or between the corners that the user marked. */
import { sharesOf, type Box } from '../core/box';
import { isBlank } from '../core/geometry';
import type { Marks } from '../core/puzzle';
import { orRefusal, Refused, refuseIf, type Refusal } from '../core/reason';
import { countDoubts, type Doubts } from '../core/seen-grid';
import { validateSize } from '../core/validate';
import { findGrids } from '../image/grids/find-grids';
import { inPixels, snapToBorder, straightened, type Outline } from '../image/outline';
import { requirePixels, type Pixels } from '../image/plane';
import { imageReason } from '../image/reasons';
import { isConvex, type Corners } from '../image/straighten';
import { isKind, kindOf, type KindName, type Puzzle } from '../kinds/light';
import { validate } from './check';
import { candidatesIn, likeliest, withNote, type ReadCandidate } from './choose-board';
import { differingCells } from './draft';
import { parsePuzzle } from './parse';
import { LONGEST_SEEN_SIDE } from './read-grid';

export interface ImageOptions {
  /** Any, unless it is given. */
  kind?: KindName;
  /** For a photograph, or any picture in which no grid is found. */
  outline?: Outline;
}

export interface ImageReading {
  puzzle: Puzzle;
  /** Where the board is, as shares of the image's width and height. */
  box: Box;
  /** Absent if the reading is certain. */
  doubts?: Doubts;
  /** The player's, if there are any. */
  marks?: Marks;
  /** For each pair of a Numberlink: its colour, or what it is called if that is not its number. */
  colours?: string[];
  labels?: string[];
}

/** A reading whose puzzle has its colours and labels, with the board cut out of the image for the user to compare. */
export type PicturedReading = Omit<ImageReading, 'colours' | 'labels'> & { picture: string };

/** In cells: how much round a marked board is straightened with it. */
const MARGIN = 0.6;

/** Reads a board from a screenshot, light or dark, in time proportional to its pixels. */
export function readImage(
  pixels: Pixels,
  options?: ImageOptions,
): ({ ok: true } & ImageReading) | Refusal {
  return orRefusal(() => {
    const { kind, outline } = options ?? {};
    requirePixels(pixels);
    if (kind !== undefined && !isKind(kind)) refuseIf(validate({ kind } as never));
    const {
      puzzle: named,
      box,
      doubts,
      marks,
    } = outline
      ? readOutlined(pixels, outline, kind)
      : likeliest(candidatesIn(pixels, findGrids(pixels, LONGEST_SEEN_SIDE), kind));
    const { colours, labels, ...puzzle } = named as Puzzle &
      Pick<ImageReading, 'colours' | 'labels'>;
    return {
      puzzle: puzzle as Puzzle,
      box: sharesOf({ left: 0, top: 0, width: pixels.width, height: pixels.height }, box),
      ...(countDoubts(doubts) > 0 && { doubts }),
      ...(marks && !isBlank(marks) && { marks }),
      ...(colours && { colours }),
      ...(labels && { labels }),
    };
  });
}

/**
 * Checks a doubted reading against the puzzle that a page's address holds. An address can be stale,
 * so it is believed only if it agrees with all that was clear to see.
 */
export function confirmedBy<Reading extends Pick<ImageReading, 'puzzle' | 'doubts'>>(
  address: string,
  reading: Reading,
): Reading {
  const parsed = reading.doubts && parsePuzzle(address);
  const differing =
    parsed?.ok && kindOf(parsed.puzzle).link && differingCells(parsed.puzzle, reading.puzzle);
  if (!parsed?.ok || !differing || !differing.every((cell) => reading.doubts!.cells.includes(cell)))
    return reading;
  return {
    ...reading,
    doubts: undefined,
    puzzle: differing.length > 0 ? parsed.puzzle : reading.puzzle,
  };
}

function readOutlined(pixels: Pixels, outline: Outline, kind?: KindName): ReadCandidate {
  const { rows, cols, corners } = outline;
  refuseIf(validateSize({ name: 'pictured', sides: { min: 2, max: LONGEST_SEEN_SIDE } }, outline));
  const isPoint = (point?: Corners[0]) => Number.isFinite(point?.x) && Number.isFinite(point?.y);
  if (
    !Array.isArray(corners) ||
    corners.length !== 4 ||
    !corners.every(isPoint) ||
    !isConvex(corners)
  )
    throw new Refused(imageReason('bad-outline'));
  const { image, box } = straightened(pixels, snapToBorder(pixels, outline), MARGIN);
  // A board may have no border, so its own lines are a better guide where they can be found.
  const found = findGrids(image, LONGEST_SEEN_SIDE).filter(
    (each) => each.rows === rows && each.cols === cols,
  );
  const places = [...found, { rows, cols, box }].map((place) => ({ ...place, runsOn: undefined }));
  const candidates = candidatesIn(image, places, kind);
  if (candidates.length === 0) throw new Refused(imageReason('no-board/outlined'));
  const read = likeliest(candidates);
  const [xs, ys] = (['x', 'y'] as const).map((axis) =>
    inPixels(pixels, corners).map((corner) => corner[axis]),
  ) as [number[], number[]];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return {
    ...withNote(read, 'It was read from between your corners.'),
    box: { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top },
  };
}
