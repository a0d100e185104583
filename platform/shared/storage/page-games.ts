import type { LoggedGame } from '../../../engine/doors/kinds';
import type { Area } from './area';
import { chunkKey, gameKey, openChunk, openGame, wrap } from './game-format';

/** The overlay's way to one game of the library, without loading the rest. Its log is one chunk. */
export function openPageGames(area: Area) {
  let updates: Promise<unknown> = Promise.resolve();

  async function load(id: string): Promise<LoggedGame | undefined> {
    const items = await area.get([gameKey(id), chunkKey(id)]);
    const game = openGame(items[gameKey(id)]);
    if (!game && items[gameKey(id)]) throw new Error('Its earlier record cannot be read.');
    return game && { game, log: openChunk(items[chunkKey(id)]) ?? '' };
  }

  async function apply(id: string, change: (stored?: LoggedGame) => LoggedGame) {
    const stored = await load(id);
    if (stored?.game.finishedIn !== undefined) return stored;
    const next = change(stored);
    // A tab that only saves its clock must not write the log, which another tab may be adding to.
    const log = next.log !== (stored?.log ?? '') && { [chunkKey(id)]: wrap(next.log) };
    await area.set({ [gameKey(id)]: wrap(next.game), ...log });
    return next;
  }

  return {
    /** A read waits for the writes before it, so that a game that is opened again has its time. */
    load: (id: string) => updates.then(() => load(id)),
    update(id: string, change: (stored?: LoggedGame) => LoggedGame) {
      const done = updates.then(() => apply(id, change));
      updates = done.catch(() => {});
      return done;
    },
  };
}
