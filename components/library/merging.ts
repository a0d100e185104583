import { boardId, type Game } from '../../engine/doors/kinds';
import { bestTimeKey, isFinished, isUnaided, newestFirst, timesOf } from '../library-state/games';

/** How a backup's records join those that are here. */

type BestTimes = Record<string, number>;

/** Those of `games` that pass for first tries, though one of `others` had solved that board before. */
function solvedAfter(games: Game[], others: Game[]): Game[] {
  const solved = newestFirst(others.filter(isFinished));
  const earliest = new Map(solved.map((game) => [boardId(game.puzzle), game]));
  return games.filter((game) => {
    const first = isFinished(game) && !game.isReplay && earliest.get(boardId(game.puzzle));
    return first && first.id !== game.id && first.playedAt < game.playedAt;
  });
}

/** Neither library knew of the other's games, so each may hold a second try that is not marked as one. */
export const secondTriesAmong = (own: Game[], restored: Game[]) => [
  ...solvedAfter(own, restored),
  ...solvedAfter(restored, own),
];

/** The best of each sort. Where a second try had set it, the best of `games` is a candidate in its place. */
export function mergeBestTimes(
  records: BestTimes[],
  secondTries: Game[],
  games: Game[],
): BestTimes {
  const fairTimes = (key: string, time: number) =>
    secondTries.some((game) => bestTimeKey(game) === key && game.finishedIn === time)
      ? timesOf(games, key)
          .filter((game) => isUnaided(game) && !game.isFromPage)
          .map(({ finishedIn }) => finishedIn!)
      : [time];
  const best: BestTimes = {};
  for (const [key, time] of records.flatMap((each) => Object.entries(each)))
    for (const fair of fairTimes(key, time)) best[key] = Math.min(fair, best[key] ?? Infinity);
  return best;
}
