import { createEffect, createMemo, type Accessor } from 'solid-js';
import { boardId, type Puzzle } from '../../engine/doors/kinds';
import type { Store, WithStores } from '../host/stores';
import { createLoading } from '../state/stored';

/** Every edit in the editor can add a board's ID. This many take about 34 kB. */
const BOARDS_REMEMBERED = 2000;

/** Adds puzzles to a store of boards' IDs. */
export function remember(store: Store<string[]>, puzzles: Puzzle[]): Promise<void> {
  const newest = puzzles.map(boardId);
  return store.update((ids) => [...new Set([...newest, ...ids])].slice(0, BOARDS_REMEMBERED));
}

/** Records that a hint or some of the answer has been shown for these puzzles, for every window and for later. */
export const noteHelp = ({ stores }: WithStores<'helped'>, ...puzzles: Puzzle[]) =>
  remember(stores.helped, puzzles);

/** Whether help has ever been shown for this board, here or anywhere else. */
export function createHelped(
  host: WithStores<'helped'>,
  puzzle: Accessor<Puzzle | undefined>,
  isHelping: Accessor<boolean>,
): Accessor<boolean> {
  const [ids] = createLoading(host.stores.helped, []);
  const id = createMemo(() => puzzle() && boardId(puzzle()!));
  const isNoted = () => ids().includes(id() ?? '');
  const isShown = createMemo(isHelping);
  // This runs again if another window's write has dropped ours. Full storage is reported by others.
  createEffect(() => isShown() && !isNoted() && noteHelp(host, puzzle()!).catch(() => {}));
  const isHelped = createMemo(() => isShown() || isNoted());
  return isHelped;
}
