import { dequal } from 'dequal';
import type { Accessor } from 'solid-js';
import { draftOf, puzzleOf, type Draft } from '../../engine/doors/daily';
import { record, startHistory, type History } from '../state/history';
import type { Stored } from '../state/stored';

export type SavedCorrection = { of: Draft; history: History<Draft> } | null;

export type Correction = ReturnType<typeof createCorrection>;

/** The user's changes to the board that was read from a page, shared by the overlay and the popup. */
export function createCorrection(
  read: Accessor<Draft | undefined>,
  [saved, save]: Stored<SavedCorrection>,
) {
  const original = () => {
    const draft = read();
    return draft && draftOf(draft);
  };
  const current = () => (dequal(saved()?.of, original()) ? saved()?.history : undefined);
  const history = () => current() ?? startHistory(original()!);
  const setHistory = (history: History<Draft>) => save({ of: original()!, history });
  const isChanged = () => current() !== undefined && !dequal(current()?.present, original());
  const fitsPage = () =>
    history().present.rows === original()?.rows && history().present.cols === original()?.cols;

  return {
    history,
    fitsPage,
    setHistory,
    isChanged,
    /** The corrected board, if the user has made one that still fits the page's grid. */
    puzzle: () => (isChanged() && fitsPage() ? puzzleOf(history().present) : undefined),
    apply: (draft: Draft) => setHistory(record(history(), draftOf(draft))),
    discard: () => setHistory(record(history(), original()!)),
  };
}
