import type { LoggedGame } from '../../engine/doors/kinds';
import { gameKey, openGame, openChunk, chunkKey, wrap } from './game-format';
import { localArea } from './local-area';

async function load(id: string): Promise<LoggedGame | undefined> {
  const items = await localArea.get([gameKey(id), chunkKey(id)]);
  const game = openGame(items[gameKey(id)]);
  if (!game && items[gameKey(id)]) throw new Error('Its earlier record cannot be read.');
  return game && { game, log: openChunk(items[chunkKey(id)]) ?? '' };
}

async function save({ game, log }: LoggedGame) {
  const stored = await load(game.id);
  // The same board may have got further in another tab.
  if (stored && (stored.game.finishedIn !== undefined || stored.log.length > log.length)) return;
  await localArea.set({ [gameKey(game.id)]: wrap(game), [chunkKey(game.id)]: wrap(log) });
}

/** The overlay's way to one game of the library, without loading the rest. Its log is one chunk. */
export const pageGames = { load, save };
