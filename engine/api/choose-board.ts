/** Has the kinds read each grid in a picture, and chooses the board that was meant. */
import { isSamePlace, type Box } from '../core/box';
import type { Marks } from '../core/puzzle';
import { Refused, type Reason } from '../core/reason';
import { countDoubts, NOT_ONE_ANSWER, type Doubts, type SeenGrid } from '../core/seen-grid';
import type { GridPlace } from '../image/grids/growth';
import type { Pixels } from '../image/plane';
import { imageReason } from '../image/reasons';
import { seeAnyStyle, seeDailyStyle, viewOf, type View } from '../image/see-grids';
import type { KindName, Puzzle } from '../kinds/light';
import { formatCode } from './code';
import { readingsOfGrid } from './read-grid';
import { solve } from './solve';

/** A board in the image, with its box in pixels. It is proper if it has an answer, and no second one is known. */
type Candidate = ReadCandidate | { box: Box; refusal: Reason };
export type ReadCandidate = {
  box: Box;
  puzzle: Puzzle;
  marks?: Marks;
  doubts: Doubts;
  isProper: boolean;
};

const CHECK_NODES = 5000;
/** In cells. */
const TINY = 12;
/** Sizes, as shares of another board's. */
const MINIATURE = 0.6;
const ABOUT_EQUAL = 0.8;
/** As a share of the cells. */
const MOSTLY_UNCLEAR = 0.2;

const isRead = (candidate: Candidate) => 'puzzle' in candidate;
/** The side of a square of the same area. */
const sizeOf = ({ box }: { box: Box }) => Math.sqrt(box.width * box.height);
export const withNote = (read: ReadCandidate, note: string): ReadCandidate => ({
  ...read,
  doubts: { ...read.doubts, notes: [...read.doubts.notes, note] },
});

/** One for each board. */
export function candidatesIn(pixels: Pixels, places: GridPlace[], kind?: KindName): Candidate[] {
  const [views, inAnyStyle]: [View[], Candidate[]] = [[], []];
  for (const place of places) {
    if (inAnyStyle.some((other) => sizeOf(place) < MINIATURE * sizeOf(other))) continue;
    const view = viewOf(pixels, place);
    // The holes in a finished daily's digits can pass for dots. Only Masyu is really drawn with those.
    if (!place.isDotted) views.push(view);
    inAnyStyle.push(
      ...candidatesOf(seeAnyStyle(view), kind ?? (place.isDotted ? 'pearl' : undefined)),
    );
  }
  const isSettled = (each: Candidate) =>
    isRead(each) &&
    (each.puzzle.kind === 'zip' ? countDoubts(each.doubts) : each.doubts.cells.length) === 0;
  if ((kind ?? 'zip') !== 'zip' || inAnyStyle.some(isSettled)) return bestInEachPlace(inAnyStyle);

  const { grids, hasLineWithoutGrid } = seeDailyStyle(pixels, views);
  // The turns of a finished line can pass for a few cells.
  const isWhole = (each: Candidate) =>
    !isRead(each) || each.isProper || each.puzzle.rows === each.puzzle.cols;
  if (hasLineWithoutGrid && !inAnyStyle.some(isWhole)) throw new Refused(imageReason('finished'));
  return bestInEachPlace([...grids.flatMap((grid) => candidatesOf(grid, 'zip')), ...inAnyStyle]);
}

const bestInEachPlace = (candidates: Candidate[]) =>
  candidates
    .toSorted((a, b) => troubleWith(a) - troubleWith(b) || sizeOf(b) - sizeOf(a))
    .filter(({ box }, rank, all) => !all.slice(0, rank).some((it) => isSamePlace(it.box, box)));

function candidatesOf(grid: SeenGrid, kind?: KindName): Candidate[] {
  const { box } = grid;
  return readingsOfGrid(grid, { kind }).flatMap((reading): Candidate | [] => {
    if (reading.state === 'other') return [];
    if (reading.state === 'doubt') {
      const isOurPath = grid.isOverlaid && reading.reason.code === 'finished';
      return { box, refusal: isOurPath ? imageReason('no-board/overlaid') : reading.reason };
    }
    if (grid.isCutOff) return { box, refusal: imageReason('cut-off') };

    const { alternative, trace, doubts = { cells: [], walls: [], notes: [] } } = reading;
    // One answer does not prove a reading right, but any other count is a sign that it is wrong.
    const solved = [reading.puzzle, alternative ?? []]
      .flat()
      .map((puzzle) => ({ puzzle, status: solve(puzzle, { nodeLimit: CHECK_NODES }).status }));
    const proper = solved
      .filter(({ status }) => status === 'unique' || status === 'unproved')
      .map(({ puzzle }) => puzzle);
    const marks = trace && { lines: trace.links, crosses: trace.crosses ?? [] };
    const read = {
      box,
      puzzle: proper[0] ?? reading.puzzle,
      marks,
      doubts,
      isProper: proper.length > 0,
    };
    // As with a photograph at a slant, whose grid fits only in places.
    const mostUnclear = grid.unsure?.notes.length ? 0 : MOSTLY_UNCLEAR * grid.cells.length;
    if (!read.isProper && doubts.cells.length > mostUnclear) return [];
    // The icons round a game, or the turns of a finished line, can pass for a tiny board.
    if (grid.cells.length < TINY && (!read.isProper || doubts.cells.length > 0)) return [];
    if (proper.length > 1) return withNote(read, 'Black and white may be the other way round.');
    if (read.isProper) return read;
    return withNote(
      read,
      solved[0]!.status === 'limit'
        ? 'No answer was found quickly, so something may be misread.'
        : NOT_ONE_ANSWER,
    );
  });
}

/** Orders two readings of one board. A refusal yields only to a proper puzzle. */
function troubleWith(candidate: Candidate): number {
  const MANY = 10_000;
  if (!isRead(candidate)) return MANY;
  return countDoubts(candidate.doubts) + (candidate.isProper ? 0 : MANY);
}

/** The largest proper puzzle, or failing that the largest board. A miniature never stands in for its board. */
export function likeliest(candidates: Candidate[]): ReadCandidate {
  const bySize = candidates.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const [largest] = bySize;
  if (!largest) throw new Refused(imageReason('no-board/absent'));
  const read = bySize.filter(isRead).filter((it) => sizeOf(it) >= MINIATURE * sizeOf(largest));
  const best = read.find(({ isProper }) => isProper) ?? read[0] ?? largest;
  if (!isRead(best)) throw new Refused(best.refusal);

  // A puzzle is often shown beside its answer. The copy with least drawn on it gives nothing away.
  const copies: Candidate[] = read.filter(
    ({ puzzle }) => formatCode(puzzle) === formatCode(best.puzzle),
  );
  const lineCount = ({ marks }: ReadCandidate) => marks?.lines.length ?? 0;
  const chosen = copies.filter(isRead).sort((a, b) => lineCount(a) - lineCount(b))[0]!;
  const hasRival = bySize.some(
    (other) => !copies.includes(other) && sizeOf(other) > ABOUT_EQUAL * sizeOf(chosen),
  );
  return hasRival
    ? withNote(chosen, 'The picture holds more than one board. Is this the one you meant?')
    : chosen;
}
