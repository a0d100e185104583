import { createEffect, createMemo, on, type Accessor } from 'solid-js';
import { orThrow, range } from '../../engine/doors/core';
import { nameOf, type Ask, type KindName } from '../../engine/doors/kinds';
import {
  addDays,
  createToday,
  dailyDayOf,
  dailyOptions,
  dayOf,
  streakOf,
  type Day,
} from '../library-state/days';
import { isFinished, type Games } from '../library-state/games';
import type { createInPlay, NewGame } from './in-play';

/** The order in which a day's puzzles are offered. */
export const DAILY_KINDS: KindName[] = ['zip', 'pearl', 'numberlink'];

/** A link may be opened days after it was sent. It is compared with the puzzles of this many. */
const LINK_DAYS = 3;

interface DailiesOptions {
  ask: Ask;
  games: Games;
  inPlay: ReturnType<typeof createInPlay>;
  /** Those whose games have been deleted. */
  solvedDays: Accessor<Day[]>;
}

/** Each day's puzzles, the player's games of them, and the streak. */
export function createDailies({ ask, games, inPlay, solvedDays }: DailiesOptions) {
  const today = createToday();
  const made = new Map<string, NewGame>();
  const madeFor = (kind: KindName, day: Day) => made.get(`${kind} ${day}`);

  async function make(kind: KindName, day: Day, signal?: AbortSignal): Promise<NewGame> {
    if (!madeFor(kind, day)) {
      const options = dailyOptions(kind, day);
      const { puzzle, difficulty } = orThrow(await ask('generate', options, signal));
      made.set(`${kind} ${day}`, { puzzle, difficulty, options });
    }
    const { puzzle, options } = madeFor(kind, day)!;
    // A code holds only a puzzle, so a game that came as one may turn out to be of this.
    for (const game of inPlay.gamesOf(puzzle))
      if (!game.options && !game.isFromPage) games.change(game.id, { options });
    return madeFor(kind, day)!;
  }

  /** The first game that solved it, or else the latest that has begun. */
  function gameOf(kind: KindName, day: Day) {
    const begun = games
      .all()
      .filter((game) => game.options?.seed === day && game.puzzle.kind === kind)
      .filter((game) => dailyDayOf(game) && games.isStarted(game))
      .sort((a, b) => a.playedAt - b.playedAt);
    return begun.find(isFinished) ?? begun.at(-1);
  }
  const isSolved = (kind: KindName, day: Day) => gameOf(kind, day)?.finishedIn !== undefined;

  const unnamed = createMemo(() => (inPlay.game()?.options ? undefined : inPlay.game()?.id));
  createEffect(
    on(unnamed, (id) => {
      const puzzle = id && inPlay.game()!.puzzle;
      if (!puzzle) return;
      for (const day of range(LINK_DAYS).map((back) => addDays(today(), -back)))
        if (nameOf(puzzle) === nameOf(dailyOptions(puzzle.kind, day)))
          make(puzzle.kind, day).catch(() => {});
    }),
  );
  const daysSolved = () =>
    new Set([
      ...games
        .all()
        .filter(isFinished)
        .map(({ playedAt }) => dayOf(playedAt)),
      ...solvedDays(),
    ]);

  return {
    today,
    make,
    madeFor,
    gameOf,
    isSolved,
    nextUnsolved: (day: Day) => DAILY_KINDS.find((kind) => !isSolved(kind, day)),
    streak: () => streakOf(daysSolved(), today()),
    hasSolvedToday: () => daysSolved().has(today()),
  };
}
