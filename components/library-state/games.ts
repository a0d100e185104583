import { createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import { capitalise, counted, messageOf } from '../../engine/doors/core';
import {
  hasMovesIn,
  Progress,
  type Game,
  type KindName,
  type LoggedGame,
  type Puzzle,
} from '../../engine/doors/kinds';
import type { LibraryStore } from '../host/services';

export type Games = ReturnType<typeof createGames>;

const NEARLY_FULL = 0.85;
/** How many of a kind's games say what the player can do now. */
const RECENT_GAMES = 20;

export const isFinished = (game: Game) => game.finishedIn !== undefined;

/** Whether a game's time is the player's own: on a first try, with no help. */
export const isUnaided = ({ helped, isReplay }: Game) => !helped && !isReplay;

export function newGame(id: string, puzzle: Puzzle): Game {
  const now = Date.now();
  return { id, puzzle, helped: false, seconds: 0, playedAt: now, changedAt: now };
}

export const bestTimeKey = ({ puzzle, difficulty }: Game) =>
  difficulty && `${puzzle.kind}:${puzzle.rows}x${puzzle.cols}:${difficulty}`;

export const formatBestTimeKey = (key: string) =>
  capitalise(key.replace(/:(\d+)x(\d+):/, ' $1 × $2, '));

/** Whether a game's time can be set against others. */
export const isTimed = (game: Game) => isFinished(game) && !game.isPartlyTimed;

export const newestFirst = (games: readonly Game[]) =>
  games.toSorted((a, b) => b.playedAt - a.playedAt);

/** The timed games of one kind, size and level, oldest first. */
export const timesOf = (games: Game[], key: string) =>
  newestFirst(games.filter((game) => isTimed(game) && bestTimeKey(game) === key)).reverse();

export const isBest = (game: Game, bestTimes: Record<string, number>) =>
  isTimed(game) && isUnaided(game) && game.finishedIn === bestTimes[bestTimeKey(game) ?? ''];

/** The usual time is the median of so many games, so that one bad day does not move it. */
const USUAL_GAMES = 5;

/** From solved games of one sort, oldest first. Only the unaided ones count. */
export function usualTimeOf(games: Game[]): number | undefined {
  const times = games
    .filter(isUnaided)
    .slice(-USUAL_GAMES)
    .map(({ finishedIn }) => finishedIn!);
  return times.sort((a, b) => a - b)[(times.length - 1) >> 1];
}

/** The library, as signals. */
export function createGames(store: LibraryStore, onProblem: (message: string) => void) {
  const [changes, noteChange] = createSignal(undefined, { equals: false });
  onCleanup(store.watch(() => noteChange()));
  function tracked() {
    changes();
    return store;
  }
  const all = () => tracked().games();
  const logOf = (id: string) => tracked().logOf(id);

  const [fullness, setFullness] = createSignal(0);
  const measure = () => void store.fullness().then(setFullness, () => {});
  const count = createMemo(() => all().length);
  createEffect(on(count, measure));

  const reporting = (change: Promise<unknown>) =>
    void change.catch((error: unknown) => {
      onProblem(`This change could not be saved: ${messageOf(error)}`);
      measure();
    });
  const save = (game: Game, entries?: string) => reporting(store.save(game, entries));

  /** A puzzle that was generated, linked or met on a page, and then only looked at, is not listed or kept for long. */
  function isStarted(game: Game) {
    if (game.isFromPage) return isFinished(game) || hasMovesIn(logOf(game.id));
    return (!game.options && !game.isFromLink) || logOf(game.id) !== '';
  }

  const [deleted, setDeleted] = createSignal<LoggedGame[]>([]);

  return {
    all,
    find: (id: string) => tracked().find(id),
    logOf,
    marksOf: ({ id, puzzle }: Game) => new Progress(puzzle, logOf(id)).marks,
    isStarted,
    started: () => newestFirst(all().filter(isStarted)),
    recent: (kind: KindName) =>
      newestFirst(all().filter(({ puzzle }) => puzzle.kind === kind)).slice(0, RECENT_GAMES),
    hasSolved: (kind: KindName) =>
      all().some((game) => game.puzzle.kind === kind && isFinished(game)),
    /** Says so if some stored games cannot be shown. */
    damage: () =>
      store.unreadable.size > 0
        ? `${counted(store.unreadable.size, 'saved game')} could not be read, being damaged or from a newer version. Nothing was deleted.`
        : undefined,
    fullness,
    isNearlyFull: () => fullness() >= NEARLY_FULL,
    save,
    /** Adds new games in one write. If that fails, none is added. */
    add: (added: Game[]) => store.merge(added.map((game) => ({ game, log: '' }))),
    /** Does nothing to a game that has been deleted meanwhile. */
    change(id: string, changes: Partial<Game>, entries?: string) {
      const game = store.find(id);
      if (game) save({ ...game, ...changes }, entries);
    },
    discard: (id: string) => reporting(store.remove(id)),
    /** Unlike `discard`, this can be undone. */
    delete(game: Game) {
      setDeleted([...deleted(), { game, log: store.logOf(game.id) }]);
      reporting(store.remove(game.id));
    },
    deleted,
    undelete() {
      const last = deleted().at(-1)!;
      reporting(
        store.merge([last]).then(() => setDeleted((all) => all.filter((each) => each !== last))),
      );
    },
  };
}
