import type { LoggedGame } from '../../../engine/doors/kinds';
import { gameKey, openGame, openChunk, chunkKey, wrap } from './game-format';
import { localArea } from '../../extension/areas';

async function load(id: string): Promise<LoggedGame | undefined> {
  const items = await localArea.get([gameKey(id), chunkKey(id)]);
  const game = openGame(items[gameKey(id)]);
  if (!game && items[gameKey(id)]) throw new Error('Its earlier record cannot be read.');
  return game && { game, log: openChunk(items[chunkKey(id)]) ?? '' };
}

async function save(own: LoggedGame) {
  const stored = await load(own.game.id);
  if (stored?.game.finishedIn !== undefined) return;
  // The same board may have got further in another tab, or been helped there.
  const { game, log } = stored && stored.log.length > own.log.length ? stored : own;
  const helped = own.game.helped || !!stored?.game.helped;
  if (game === stored?.game && helped === game.helped) return;
  await localArea.set({
    [gameKey(game.id)]: wrap({ ...game, helped }),
    [chunkKey(game.id)]: wrap(log),
  });
}

/** The overlay's way to one game of the library, without loading the rest. Its log is one chunk. */
export const pageGames = { load, save };
