import { createEffect, createSignal, untrack, type Accessor } from 'solid-js';
import { reviewOptionsOf, type Ask, type Game } from '../../engine/doors/kinds';
import { createQuery, valueOf } from '../state/query';

/** The work on one game's review, which can be cancelled and started again. */
export function createReviewing(ask: Ask, game: Accessor<Game>, log: string) {
  const { puzzle } = untrack(game);
  const [options, setOptions] = createSignal(reviewOptionsOf(untrack(game)));
  const [isCancelled, setCancelled] = createSignal(false);
  const [share, setShare] = createSignal(0);
  const query = createQuery(
    () => (isCancelled() ? undefined : options()),
    (options, signal) => {
      setShare(0);
      return ask('review', { puzzle, log, ...options }, signal, setShare);
    },
  );
  const review = () => valueOf(query());
  // A proof that comes later settles the moves that were left open.
  createEffect(() => review()?.unsettled && setOptions(reviewOptionsOf(game())));
  return { query, review, share, isCancelled, setCancelled };
}
