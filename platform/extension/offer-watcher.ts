import { findGrid, isAmongGames } from '../page-reader/known-markup/names';
import { settingsStore } from './areas';
import { isOrphaned, send } from './send';

const LOOK_MS = 500;

/**
 * Runs on the whole site while the automatic offer is on, as the site changes page without
 * loading. Away from the games, all that it does is compare the address twice a second.
 */
export function watchForBoards() {
  let offered: Element | undefined;
  const timer = setInterval(() => {
    const grid = isAmongGames() ? findGrid() : undefined;
    if (grid === offered) return;
    offered = grid;
    if (isOrphaned()) clearInterval(timer);
    else if (grid) send('background', { type: 'offer' }).catch(() => (offered = undefined));
  }, LOOK_MS);

  const unwatch = settingsStore.watch(({ offer }) => {
    if (offer) return;
    clearInterval(timer);
    unwatch();
  });
}
