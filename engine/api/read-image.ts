import type { Puzzle } from '../kinds/light';

/** Finds the grids in a picture, has the kinds read them, and chooses the board that was meant. */
import { isSamePlace, sharesOf, type Box } from '../core/box';
import { orRefusal, Refused, type Reason, type Refusal } from '../core/reason';
import { countDoubts, NOT_ONE_PATH, type Doubts, type SeenGrid } from '../core/seen-grid';
import type { Pixels } from '../image/plane';
import { imageReason } from '../image/reasons';
import { seeGrids } from '../image/see-grids';
import { LONGEST_SEEN_SIDE, readGrid, type SeenPuzzle } from './read-grid';
import { solve } from './solve';

export interface ImageReading {
  puzzle: SeenPuzzle;
  /** Where the board is, as shares of the image's width and height. */
  box: Box;
  /** Absent if the reading is certain. */
  doubts?: Doubts;
}

/** A reading, with the board cut out of the image for the user to compare it with. */
export type PicturedReading = Omit<ImageReading, 'puzzle'> & { puzzle: Puzzle; picture: string };

/** A board in the image, with its box in pixels. It is proper unless it has no answer or several. */
export type Candidate = ReadCandidate | { box: Box; refusal: Reason };
type ReadCandidate = { box: Box; puzzle: SeenPuzzle; doubts: Doubts; isProper: boolean };

const CHECK_NODES = 5000;
/** Widths, as shares of another board's. */
const MINIATURE = 0.6;
const ABOUT_EQUAL = 0.8;
/** In pixels. A board narrower than this may be the miniature of one that has no discs. */
const FULL_SIZE = 240;

/** Reads a board from a screenshot, light or dark, in time proportional to its pixels. */
export function readImage(pixels: Pixels): ({ ok: true } & ImageReading) | Refusal {
  return orRefusal(() => {
    const { puzzle, box, doubts } = likeliest(candidatesIn(pixels));
    const shares = sharesOf({ left: 0, top: 0, width: pixels.width, height: pixels.height }, box);
    return { puzzle, box: shares, ...(countDoubts(doubts) > 0 && { doubts }) };
  });
}

const isRead = (candidate: Candidate) => 'puzzle' in candidate;
const isCertain = (candidate: Candidate) => isRead(candidate) && !countDoubts(candidate.doubts);
const widthOf = ({ box }: Candidate) => Math.sqrt(box.width * box.height);

/** One for each board. Grids are found by their discs first, and by their cells only if that leaves a doubt. */
function candidatesIn(pixels: Pixels): Candidate[] {
  const seen = seeGrids(pixels, LONGEST_SEEN_SIDE);
  const byDiscs = seen.byDiscs.flatMap((grid) => candidateOf(grid) ?? []);
  if (byDiscs.every(isCertain) && byDiscs.some((each) => widthOf(each) >= FULL_SIZE))
    return byDiscs;

  const bySquares = seen.bySquares().flatMap((grid) => candidateOf(grid) ?? []);
  // The turns of a finished line can pass for a few cells.
  const isWhole = (each: Candidate) =>
    !isRead(each) || each.isProper || each.puzzle.rows === each.puzzle.cols;
  if (seen.hasLineWithoutGrid && !bySquares.some(isWhole))
    throw new Refused(imageReason('finished'));
  return [...byDiscs, ...bySquares]
    .sort((a, b) => troubleWith(a) - troubleWith(b))
    .filter(({ box }, rank, all) => !all.slice(0, rank).some((it) => isSamePlace(it.box, box)));
}

function candidateOf(grid: SeenGrid): Candidate | undefined {
  const { box } = grid;
  const reading = readGrid(grid);
  if (reading.state === 'other') return undefined;
  if (reading.state === 'doubt') {
    const isOurPath = grid.isOverlaid && reading.reason.code === 'finished';
    return { box, refusal: isOurPath ? imageReason('no-board/overlaid') : reading.reason };
  }
  if (grid.isCutOff) return { box, refusal: imageReason('cut-off') };

  const { puzzle, doubts = { cells: [], walls: [], notes: [] } } = reading;
  // One answer does not prove a reading right, but any other count is a sign that it is wrong.
  const { status } = solve(puzzle, { nodeLimit: CHECK_NODES });
  const isProper = !['none', 'multiple', 'invalid'].includes(status);
  const notes = isProper ? doubts.notes : [...doubts.notes, NOT_ONE_PATH];
  return { box, puzzle, doubts: { ...doubts, notes }, isProper };
}

/** Orders two readings of one board. A refusal yields only to a proper puzzle. */
function troubleWith(candidate: Candidate): number {
  const MANY = 10_000;
  if (!isRead(candidate)) return MANY;
  return countDoubts(candidate.doubts) + (candidate.isProper ? 0 : MANY);
}

/** The largest proper puzzle, or failing that the largest board. A miniature never stands in for its board. */
export function likeliest(candidates: Candidate[]): ReadCandidate {
  const bySize = candidates.toSorted((a, b) => widthOf(b) - widthOf(a));
  const [largest] = bySize;
  if (!largest) throw new Refused(imageReason('no-board/absent'));
  const read = bySize.filter(isRead).filter((it) => widthOf(it) >= MINIATURE * widthOf(largest));
  const chosen = read.find(({ isProper }) => isProper) ?? read[0] ?? largest;
  if (!isRead(chosen)) throw new Refused(chosen.refusal);

  const hasRival = bySize.some(
    (other) => other !== chosen && widthOf(other) > ABOUT_EQUAL * widthOf(chosen),
  );
  if (!hasRival) return chosen;
  const note = 'The picture holds more than one board. Is this the one you meant?';
  return { ...chosen, doubts: { ...chosen.doubts, notes: [...chosen.doubts.notes, note] } };
}
