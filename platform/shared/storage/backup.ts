import * as v from 'valibot';
import { COMMON_LIMITS } from '../../../engine/doors/core';
import { isWholeLog, pageGameId, type Game, type LoggedGame } from '../../../engine/doors/kinds';
import { bestTimes, days, learnt } from '../schemas';
import { baseIdOf, game, LOG_VERSION } from './game-format';

const FORMAT = 'throughline-library';

const heading = v.object({ format: v.literal(FORMAT), version: v.number() });
/** About three years. A log cannot hold a much longer wait. */
const MOST_SECONDS = 1e8;

/** Keeps a game from outranking later ones by its dates, or taking the place of a page's game by its ID. */
function harmless(kept: Game): Game {
  const now = Date.now();
  const pageId = pageGameId(kept.puzzle);
  const hasOwnId = kept.isFromPage ? baseIdOf(kept.id) === pageId : !kept.id.startsWith('page-');
  return {
    ...kept,
    id: hasOwnId ? kept.id : kept.isFromPage ? pageId : `restored-${kept.id}`,
    openedAt: undefined,
    playedAt: Math.min(kept.playedAt, now),
    changedAt: Math.min(kept.changedAt, now),
  };
}

const loggedGame = v.pipe(
  v.object({ game, log: v.string() }),
  v.check((each) => isWholeLog(each.game.puzzle, each.log)),
  v.check(({ game }) => Math.max(game.seconds, game.finishedIn ?? 0) <= MOST_SECONDS),
  v.transform(({ game, log }) => ({ game: harmless(game), log })),
);
const timeKey = v.pipe(v.string(), v.regex(/^[a-z]+:\d+x\d+:[a-z]+$/));
const contents = v.object({
  games: v.array(loggedGame),
  bestTimes: v.record(timeKey, bestTimes.value),
  learnt,
  solvedDays: v.optional(days, []),
});

export interface Backup {
  games: LoggedGame[];
  bestTimes: Record<string, number>;
  learnt: string[];
  solvedDays: string[];
}

export const formatBackup = (backup: Backup) =>
  JSON.stringify({ format: FORMAT, version: LOG_VERSION, ...backup });

/** Rejects with the cause if any part of the file cannot be trusted. */
export async function parseBackup(file: Blob): Promise<Backup> {
  if (file.size > COMMON_LIMITS.backupBytes)
    throw new Error(`This file is over the limit of ${COMMON_LIMITS.backupBytes / 1e6} MB.`);
  const text = await file.text();
  if (!text.trim()) throw new Error('This file is empty.');
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success && text.includes(FORMAT))
    throw new Error('This library file is damaged or cut short.');
  if (!v.is(heading, json.output)) throw new Error('This is not a Throughline library file.');
  if (json.output.version > LOG_VERSION)
    throw new Error(
      'This library file is from a newer version of Throughline. Update, and try again.',
    );
  const parsed = v.safeParse(contents, json.output, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [part, index] = parsed.issues[0].path?.map(({ key }) => key) ?? [];
  const place = part === 'games' && typeof index === 'number' ? `, at game ${index + 1}` : '';
  throw new Error(`This library file is damaged${place}.`);
}
