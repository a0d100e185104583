import type { LoggedGame } from '../../../engine/doors/kinds';
import type { Area } from './area';
import { chunkKey, gameKey, openChunk, openGame, wrap } from './game-format';

async function load(area: Area, id: string): Promise<LoggedGame | undefined> {
  const items = await area.get([gameKey(id), chunkKey(id)]);
  const game = openGame(items[gameKey(id)]);
  if (!game && items[gameKey(id)]) throw new Error('Its earlier record cannot be read.');
  return game && { game, log: openChunk(items[chunkKey(id)]) ?? '' };
}

async function save(area: Area, own: LoggedGame) {
  const stored = await load(area, own.game.id);
  if (stored?.game.finishedIn !== undefined) return;
  // The same board may have got further in another tab, or been helped there.
  const { game, log } = stored && stored.log.length > own.log.length ? stored : own;
  const helped = own.game.helped || !!stored?.game.helped;
  if (game === stored?.game && helped === game.helped) return;
  await area.set({
    [gameKey(game.id)]: wrap({ ...game, helped }),
    [chunkKey(game.id)]: wrap(log),
  });
}

/** The overlay's way to one game of the library, without loading the rest. Its log is one chunk. */
export const openPageGames = (area: Area) => ({
  load: (id: string) => load(area, id),
  save: (logged: LoggedGame) => save(area, logged),
});
