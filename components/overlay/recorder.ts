import { createEffect, createMemo, createSignal, on, untrack } from 'solid-js';
import { messageOf } from '../../engine/doors/core';
import {
  hasMovesIn,
  pageGameId,
  Progress,
  type Game,
  type GivenHint,
  type LoggedGame,
  type Puzzle,
} from '../../engine/doors/kinds';
import { newGame } from '../library-state/games';
import type { Help } from '../help/session';
import type { PageGames } from '../host/stores';
import { createClock } from '../state/clock';
import { createQuery, valueOf } from '../state/query';

/** A game's time still counts if the overlay missed no more moves than this. */
const MOVES_TO_MISS = 3;

/**
 * Keeps the game on the page in the library, from the player's first move. Its clock runs only
 * while the overlay is open. Gives the ID of the last game that was finished, for its review.
 */
export function createRecorder(
  store: PageGames | undefined,
  help: Help,
  onProblem: (message: string) => void,
) {
  const loading = createQuery(
    () => (store && help.answer().length > 0 ? help.puzzle() : undefined),
    async (puzzle) => {
      const game = newPageGame(puzzle, help.status() === 'unique');
      return (await store!.load(game.id)) ?? { game, log: '' };
    },
  );
  const recording = createMemo(
    on(
      () => valueOf(loading()),
      (loaded) => loaded && record(loaded, store!, help, onProblem),
    ),
  );
  const finishedGame = createMemo<string | undefined>((last) => recording()?.() ?? last);
  return finishedGame;
}

const newPageGame = (puzzle: Puzzle, hasOneAnswer: boolean): Game => ({
  ...newGame(pageGameId(puzzle), puzzle),
  isFromPage: true,
  // The panel will check it, and note that it has more than one answer.
  ...(!hasOneAnswer && { isUnchecked: true }),
});

function record(
  loaded: LoggedGame,
  store: PageGames,
  help: Help,
  onProblem: (message: string) => void,
) {
  const [logged, setLogged] = createSignal(loaded);
  const progress = new Progress(loaded.game.puzzle, loaded.log);
  // Whoever opens the overlay only on a finished board has no game to keep.
  const cameLate = untrack(help.isSolved) && !hasMovesIn(loaded.log);
  const isOver = createMemo(() => cameLate || logged().game.finishedIn !== undefined);
  const hasMoves = () => hasMovesIn(logged().log);
  const clock = createClock(
    () => logged().game.seconds,
    () => !isOver(),
    () => add(''),
  );

  function add(entries: string, changes?: Partial<Game>) {
    if (isOver()) return;
    progress.read(entries);
    const { game, log } = logged();
    const [now, difficulty] = [Date.now(), game.difficulty ?? help.difficulty()];
    setLogged({
      game: {
        ...game,
        difficulty,
        seconds: clock.now(),
        playedAt: now,
        changedAt: Math.max(now, game.changedAt + 1),
        ...changes,
      },
      log: log + entries,
    });
    if (hasMoves())
      store
        .save(logged())
        .catch((error: unknown) => onProblem(`This game could not be kept: ${messageOf(error)}`));
  }

  createEffect(on(help.isHelped, (helped) => helped && add('', { helped })));
  const logHelp = (action: 'hint' | 'answer', hint?: GivenHint) =>
    add(progress.entryFor(action, clock.now(), hint));
  const showsPath = createMemo(() => help.shown().length > 0);
  createEffect(on(showsPath, (shows) => shows && logHelp('answer')));
  createEffect(
    on(help.marks, (marks, before) => {
      const entries = progress.entriesFor([{ marks, seconds: clock.now() }]);
      if (!entries) return;
      const isCatchingUp =
        !before && Math.abs(marks.lines.length - progress.marks.lines.length) > MOVES_TO_MISS;
      add(entries, {
        ...(isCatchingUp && { isPartlyTimed: true }),
        ...(help.isSolved() && { finishedIn: Math.floor(clock.now()) }),
      });
    }),
  );
  // The Hint shortcut may have been answered before the game had loaded.
  createEffect(on(help.hints.given, (hint) => hint && logHelp('hint', hint)));
  const finishedGame = () => (hasMoves() && isOver() ? loaded.game.id : undefined);
  return finishedGame;
}
