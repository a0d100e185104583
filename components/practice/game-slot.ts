import { dequal } from 'dequal';
import { batch, createMemo, createSignal, type Accessor } from 'solid-js';
import type { Marks } from '../../engine/doors/core';
import {
  isHalfPlayed,
  marksOf,
  standingOf,
  withMarks,
  type Game,
  type KindName,
} from '../../engine/doors/kinds';
import type { Stores } from '../host';
import { createDeepMemo } from '../state/deep-memo';
import { createStored } from '../state/stored';
import { createClock } from './clock';

export type NewGame = Pick<Game, 'puzzle' | 'solution' | 'difficulty' | 'options' | 'notice'>;
export type GameSlot = ReturnType<typeof createGameSlot>;

export async function loadGameSlot(stores: Stores, kind: KindName) {
  const [games, clock] = await Promise.all([stores.games[kind].load(), stores.clocks[kind].load()]);
  return { kind, games, clock };
}

export const bestTimeKey = ({ puzzle, difficulty }: Game) =>
  difficulty && `${puzzle.kind}:${puzzle.rows}x${puzzle.cols}:${difficulty}`;

/** One kind's game in play. Every change is saved. */
export function createGameSlot(
  stores: Stores,
  loaded: Awaited<ReturnType<typeof loadGameSlot>>,
  shownKind: Accessor<KindName>,
  onProblem: (message: string) => void,
) {
  const [games, setGames] = createStored(stores.games[loaded.kind], loaded.games, onProblem);
  const game = () => games().current;
  const isShown = () => shownKind() === loaded.kind;
  const clock = createClock(
    game,
    isShown,
    createStored(stores.clocks[loaded.kind], loaded.clock, onProblem),
  );
  const puzzle = createDeepMemo(() => game()?.puzzle);
  const marks = createDeepMemo(() => marksOf(game() ?? { moves: [], played: 0 }));
  const standing = createMemo(() => puzzle() && standingOf(puzzle()!, marks().lines));
  const [recordSetBy, setRecordSetBy] = createSignal<string>();

  function change(next: Game) {
    const finishes =
      next.finishedIn === undefined && standingOf(next.puzzle, marksOf(next).lines).solved;
    const finishedIn = finishes ? clock.seconds() : next.finishedIn;
    setGames({ ...games(), current: { ...next, finishedIn } });
    if (finishes && !next.helped) keepTime(next, clock.seconds());
  }

  function keepTime(finished: Game, seconds: number) {
    const key = bestTimeKey(finished);
    if (!key) return;
    const improve = (times: Record<string, number>) => {
      if (seconds >= (times[key] ?? Infinity)) return times;
      setRecordSetBy(finished.id);
      return { ...times, [key]: seconds };
    };
    stores.bestTimes
      .update(improve)
      .catch((error: Error) => onProblem(`Your time could not be saved: ${error.message}`));
  }

  /** Whatever was half played is kept, to be brought back. */
  function replaceWith(next: Game, seconds: number) {
    const old = game();
    const kept =
      old && isHalfPlayed(old) ? { game: old, seconds: clock.seconds() } : games().replaced;
    batch(() => {
      setGames({ current: next, replaced: kept });
      clock.set(next.id, seconds);
    });
  }

  /** A puzzle whose answer has been seen gets a fresh clock, but cannot set a best time. */
  function start(made: NewGame) {
    const helped = [game(), games().replaced?.game].some(
      (old) =>
        old && dequal(old.puzzle, made.puzzle) && (old.helped || old.finishedIn !== undefined),
    );
    replaceWith({ ...made, id: crypto.randomUUID(), moves: [], played: 0, helped }, 0);
  }

  return {
    kind: loaded.kind,
    game,
    puzzle,
    marks,
    standing,
    seconds: clock.seconds,
    isRecord: () => recordSetBy() === game()?.id,
    start,
    move: (next: Marks) => change(withMarks(game()!, next)),
    /** Undoes or redoes this many moves. */
    seek: (by: number) => change({ ...game()!, played: game()!.played + by }),
    noteHelp: () => change({ ...game()!, helped: true }),
    restart() {
      const { finishedIn, ...current } = game()!;
      if (finishedIn === undefined) change(withMarks(current, { lines: [], crosses: [] }));
      else start(current);
    },
    canBringBack: () => games().replaced !== undefined,
    bringBack() {
      const { game: earlier, seconds } = games().replaced!;
      batch(() => {
        setGames({ current: game() });
        replaceWith(earlier, seconds);
      });
    },
    forgetReplaced: () => setGames({ current: game() }),
  };
}
