import { dequal } from 'dequal';
import type { Accessor } from 'solid-js';
import { draftOf, puzzleOf, type Puzzle, type Reading } from '../../engine/doors/kinds';
import type { PageReading } from '../host/page';
import type { SavedCorrection } from '../host/stores';
import { startHistory } from '../state/history';
import type { Stored } from '../state/stored';
import { createEdits } from './edits';

/** The user's changes to the board that was read from a page, shared by the overlay and the popup. */

/** As much of a page's board as could be read. */
export function readingOf(page: PageReading | undefined): Reading | undefined {
  if (page?.state === 'board')
    return { draft: draftOf(page.puzzle), source: page.isPictured ? 'picture' : 'page' };
  return page?.state === 'doubt' && page.draft ? { draft: page.draft, source: 'page' } : undefined;
}

const historyFor = (read: Reading, saved: SavedCorrection) =>
  saved && dequal(saved.of, read.draft) ? saved.history : startHistory(read);

const fits = ({ draft }: Reading, read: Reading) =>
  draft.rows === read.draft.rows && draft.cols === read.draft.cols;

/** The puzzle to help with on a page: as it was corrected, if that still fits the page's grid. */
export function puzzleOnPage(page: PageReading | undefined, saved: SavedCorrection) {
  const read = readingOf(page);
  if (!read) return undefined;
  const { present } = historyFor(read, saved);
  if (present.doubts) return undefined;
  const isCorrected = fits(present, read) && !dequal(present.draft, read.draft);
  const corrected = isCorrected ? puzzleOf(present.draft) : undefined;
  return corrected ?? (page?.state === 'board' ? page.puzzle : undefined);
}

export type Correction = ReturnType<typeof createCorrection>;

/** Its parts other than `isChanged` are for use only while there is a reading. */
export function createCorrection(
  read: Accessor<Reading | undefined>,
  [saved, save]: Stored<SavedCorrection>,
) {
  const edits = createEdits(
    () => historyFor(read()!, saved()),
    (history) => save({ of: read()!.draft, history }),
  );
  return {
    edits,
    fitsPage: () => fits(edits.reading(), read()!),
    isChanged: () => !!read() && !dequal(edits.draft(), read()!.draft),
    apply: (puzzle: Puzzle) => edits.change(draftOf(puzzle)),
    discard: () => edits.replace(read()!),
  };
}
