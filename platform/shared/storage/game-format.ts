import * as v from 'valibot';
import type { Game } from '../../../engine/doors/kinds';
import { difficulty, generateOptions, puzzle } from '../schemas';

/** A game is one item, and its log is a few more: its chunks. */

const GAME_VERSION = 1;
/** Version 2 only adds each hint's question, so a log of version 1 is read as it is. */
export const LOG_VERSION = 2;

const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
/** Each of these is one more than the last, so it has room to grow past any time. */
const counter = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));
const codes = v.array(v.string());

export const game: v.GenericSchema<unknown, Game> = v.object({
  id: v.pipe(v.string(), v.regex(/^[^/]+$/)),
  puzzle,
  difficulty: v.optional(difficulty),
  options: v.optional(generateOptions),
  notice: v.optional(v.string()),
  needsVariant: v.optional(v.boolean()),
  isUnchecked: v.optional(v.boolean()),
  isFromPage: v.optional(v.boolean()),
  isFromLink: v.optional(v.boolean()),
  isPartlyTimed: v.optional(v.boolean()),
  isPaused: v.optional(v.boolean()),
  isMidStroke: v.optional(v.boolean()),
  timeToBeat: v.optional(amount),
  helped: v.boolean(),
  isReplay: v.optional(v.boolean()),
  seconds: amount,
  finishedIn: v.optional(amount),
  skills: v.optional(v.object({ found: codes, missed: codes })),
  openedAt: v.optional(counter),
  playedAt: amount,
  changedAt: counter,
});

export const wrap = (data: Game | string) => ({
  version: typeof data === 'string' ? LOG_VERSION : GAME_VERSION,
  data,
});

const parserFor = <Value>(versions: number[], data: v.GenericSchema<unknown, Value>) => {
  const wrapped = v.object({ version: v.picklist(versions), data });
  return (item: unknown): Value | undefined => {
    const parsed = v.safeParse(wrapped, item);
    return parsed.success ? (parsed.output.data as Value) : undefined;
  };
};
export const openGame = parserFor([GAME_VERSION], game);
export const openChunk = parserFor([1, LOG_VERSION], v.string());

/** A copy of a game that went another way has pluses added to its ID. */
export const baseIdOf = (id: string) => id.replace(/(?<=[^+])\++$/, '');

export const gameKey = (id: string) => `game/${id}`;

/** Keys sort as their chunks do: by how long the log was when each began. A whole log needs no `writer`. */
export const chunkKey = (id: string, offset = 0, writer = '') =>
  `log/${id}/${offset.toString(36).padStart(5, '0')}${writer}`;
