import { dequal } from 'dequal';
import type { Accessor } from 'solid-js';
import type { Marks, Trace } from '../../engine/doors/core';
import { draftOf, puzzleOf, type Puzzle, type Reading } from '../../engine/doors/kinds';
import type { PageReading } from '../host/page';
import type { SavedCorrection } from '../host/stores';
import { startHistory } from '../state/history';
import type { Stored } from '../state/stored';
import { createEdits } from './edits';

/** The user's changes to the board that was read from a page, shared by the overlay and the popup. */

/** The player's line, unless the page shows none, or only which cells it fills. */
function marksOf(trace: Trace | undefined): Marks | undefined {
  // Only a grid whose lines are all there to see says where its crosses are.
  if (trace?.crosses) return { lines: trace.links, crosses: trace.crosses };
  const isWhole = trace && trace.links.length >= trace.filled.length - 1;
  return isWhole ? { lines: trace.links, crosses: [] } : undefined;
}

/** As much of a page's board as could be read. */
export function readingOf(page: PageReading | undefined): Reading | undefined {
  if (!page || page.state === 'absent') return undefined;
  const draft = page.state === 'board' ? draftOf(page.puzzle) : page.draft;
  const source = page.state === 'board' && page.isPictured ? 'picture' : 'page';
  return draft && { draft, source, marks: marksOf(page.trace) };
}

/** A correction that was left unconfirmed does not apply once the board has been read clearly. */
function historyFor(read: Reading, saved: SavedCorrection) {
  const applies =
    saved && dequal(saved.of, read.draft) && (read.doubts || !saved.history.present.doubts);
  return applies ? saved.history : startHistory(read);
}

const fits = ({ draft }: Reading, read: Reading) =>
  draft.rows === read.draft.rows && draft.cols === read.draft.cols;

/** The puzzle to help with on a page: as it was corrected, if that still fits the page's grid. */
export function puzzleOnPage(page: PageReading | undefined, saved: SavedCorrection) {
  const read = readingOf(page);
  if (!read) return undefined;
  const { present } = historyFor(read, saved);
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
  function history() {
    const { present, ...rest } = historyFor(read()!, saved());
    // The player goes on playing, so their marks are always the page's own.
    return {
      ...rest,
      present: { ...present, marks: fits(present, read()!) ? read()!.marks : undefined },
    };
  }
  const edits = createEdits(history, (history) => save({ of: read()!.draft, history }));
  return {
    edits,
    fitsPage: () => fits(edits.reading(), read()!),
    isChanged: () => !!read() && !dequal(edits.draft(), read()!.draft),
    apply: (puzzle: Puzzle) => edits.change(draftOf(puzzle)),
    discard: () => edits.replace(read()!),
  };
}
