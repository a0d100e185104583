import { createEffect, createMemo, createSignal, on, untrack, type Accessor } from 'solid-js';
import { messageOf, type Trace } from '../../engine/doors/core';
import {
  boardId,
  createSeenLines,
  hasMovesIn,
  pageGameId,
  Progress,
  type Game,
  type GivenHint,
  type LoggedGame,
} from '../../engine/doors/kinds';
import type { Help } from '../help/session';
import type { PageGames, Store } from '../host/stores';
import { isFinished, newGame } from '../library-state/games';
import { createClock } from '../state/clock';
import { createQuery, valueOf } from '../state/query';

/** A game's time still counts if the overlay missed no more moves than this. */
const MOVES_TO_MISS = 3;

interface RecorderOptions {
  store: PageGames | undefined;
  /** The boards that have been played before. */
  played: Store<string[]>;
  help: Help;
  trace: Accessor<Trace | undefined>;
  onProblem: (message: string) => void;
}

/**
 * Keeps the game on the page in the library. Its clock runs only while the overlay is open. Gives
 * the ID of the last game that was finished, for its review.
 */
export function createRecorder(options: RecorderOptions) {
  const { store, played, help, trace } = options;
  const loading = createQuery(
    () => (store && trace() && help.answer().length > 0 ? help.puzzle() : undefined),
    async (puzzle): Promise<LoggedGame> => {
      const isReplay = (await played.load()).includes(boardId(puzzle));
      const game: Game = {
        ...newGame(pageGameId(puzzle), puzzle),
        isFromPage: true,
        ...(isReplay && { isReplay }),
        // The panel will check it, and note that it has more than one answer.
        ...(help.status() !== 'unique' && { isUnchecked: true }),
      };
      return (await store!.load(game.id)) ?? { game, log: '' };
    },
  );
  const recording = createMemo(
    on(
      () => valueOf(loading()),
      (loaded) => loaded && record(loaded, options),
    ),
  );
  const finishedGame = createMemo<string | undefined>((last) => recording()?.() ?? last);
  return finishedGame;
}

/** What to add to a game, given where it has got to and the time. */
type Addition = (progress: Progress, seconds: number) => { entries?: string } & Partial<Game>;

function record(loaded: LoggedGame, { store, help, trace, onProblem }: RecorderOptions) {
  const { id, puzzle } = loaded.game;
  const [stored, setStored] = createSignal(loaded.game);
  const [isWon, setWon] = createSignal(false);
  // Whoever opens the overlay only on a finished board has no game to keep.
  const cameLate = untrack(help.isSolved) && !hasMovesIn(loaded.log) && !isFinished(loaded.game);
  const hasEnded = createMemo(() => isWon() || isFinished(stored()));
  const isOver = () => cameLate || hasEnded();
  const clock = createClock(
    () => stored().seconds,
    () => !isOver(),
    () => add(() => ({})),
  );

  /** Another tab may have played on since, so each addition goes on from what is stored. */
  function add(addition: Addition) {
    if (isOver()) return;
    const [ownSeconds, difficulty] = [clock.now(), help.difficulty()];
    // If nothing is stored, the game is new, or has been deleted meanwhile and starts again.
    function change({ game, log } = { game: loaded.game, log: '' }): LoggedGame {
      const [now, seconds] = [Date.now(), Math.max(ownSeconds, game.seconds)];
      const { entries = '', ...changes } = addition(new Progress(puzzle, log), seconds);
      const times = { seconds, playedAt: now, changedAt: Math.max(now, game.changedAt + 1) };
      return {
        game: { ...game, difficulty: game.difficulty ?? difficulty, ...times, ...changes },
        log: log + entries,
      };
    }
    store!.update(id, change).then(
      ({ game }) => setStored(game),
      (error: unknown) => onProblem(`This game could not be kept: ${messageOf(error)}`),
    );
  }

  const logHelp = (action: 'hint' | 'answer', hint?: GivenHint) =>
    add((progress, seconds) => ({ entries: progress.entryFor(action, seconds, hint) }));
  createEffect(on(help.isHelped, (helped) => helped && add(() => ({ helped }))));
  const showsPath = createMemo(() => help.shown().length > 0);
  createEffect(on(showsPath, (shows) => shows && logHelp('answer')));

  const linesSeen = createSeenLines(puzzle, new Progress(puzzle, loaded.log).marks.lines);
  createEffect(
    on(help.marks, ({ lines, crosses }, before) => {
      // Opening a second tab on a blank board is no move.
      if (!before && lines.length === 0) return;
      const isSolved = help.isSolved();
      // With one answer, a win proves every line.
      const isProved = isSolved && help.status() === 'unique';
      const marks = { lines: isProved || !trace() ? lines : linesSeen(trace()!), crosses };
      add((progress, seconds) => ({
        entries: progress.entriesFor([{ marks, seconds }]),
        ...(!before &&
          lines.length - progress.marks.lines.length > MOVES_TO_MISS && { isPartlyTimed: true }),
        ...(isSolved && { finishedIn: Math.floor(seconds) }),
      }));
      if (isSolved && !cameLate) setWon(true);
    }),
  );
  // The Hint shortcut may have been answered before the game had loaded.
  createEffect(on(help.hints.given, (hint) => hint && logHelp('hint', hint)));
  const finishedGame = () => (hasEnded() ? id : undefined);
  return finishedGame;
}
