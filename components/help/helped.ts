import { createEffect, createMemo, createSignal, on, type Accessor } from 'solid-js';
import { formatPuzzle, type Puzzle } from '../../engine/doors/kinds';
import { createLoading, type Store } from '../state/stored';

/** Each change in the editor can make another. */
const BOARDS_REMEMBERED = 100;

/**
 * Whether a hint or any of the answer has ever been shown for this board, by a view that shares
 * `store`. It is undefined until that is known.
 */
export function createHelped(
  store: Store<string[]> | undefined,
  puzzle: Accessor<Puzzle | undefined>,
  isHelping: Accessor<boolean>,
): Accessor<boolean | undefined> {
  const [boards, setBoards, hasLoaded] = createLoading(store, []);
  const [isKnown, setKnown] = createSignal(!store);
  void hasLoaded?.then(() => setKnown(true));
  const board = createMemo(() => (puzzle() ? formatPuzzle(puzzle()!) : ''));

  async function remember(helped: string) {
    await hasLoaded;
    if (!boards().includes(helped)) setBoards([helped, ...boards()].slice(0, BOARDS_REMEMBERED));
  }
  createEffect(on([board, isHelping], ([now, isShown]) => isShown && remember(now)));
  const isHelped = createMemo(
    () => isHelping() || (isKnown() ? boards().includes(board()) : undefined),
  );
  return isHelped;
}
