import { createEffect, createMemo, createSignal, on, untrack } from 'solid-js';
import { edgesOfPath, messageOf } from '../../engine/doors/core';
import type { ZipPuzzle } from '../../engine/doors/daily';
import {
  hasMovesIn,
  pageGameId,
  Progress,
  type Game,
  type LoggedGame,
} from '../../engine/doors/kinds';
import type { Stores } from '../host/services';
import { newGame } from '../games/games';
import type { SolutionModel } from '../help/session';
import { createClock } from '../state/clock';
import { createQuery, valueOf } from '../state/query';

/** A game's time still counts if the overlay missed no more moves than this. */
const MOVES_TO_MISS = 3;

type PageGames = NonNullable<Stores['pageGames']>;

/**
 * Keeps the game on the page in the library, from the player's first move. Its clock runs only
 * while the overlay is open. Gives the game's ID once it is over and can be reviewed.
 */
export function createRecorder(
  store: Stores['pageGames'],
  solution: SolutionModel,
  onProblem: (message: string) => void,
) {
  const loading = createQuery(
    () => (store && solution.hasOnePath() ? solution.puzzle() : undefined),
    async (puzzle) =>
      (await store!.load(pageGameId(puzzle))) ?? { game: newPageGame(puzzle), log: '' },
  );
  const recording = createMemo(
    on(
      () => valueOf(loading()),
      (loaded) => loaded && record(loaded, store!, solution, onProblem),
    ),
  );
  const finishedGame = () => recording()?.();
  return finishedGame;
}

const newPageGame = (puzzle: ZipPuzzle): Game => ({
  ...newGame(pageGameId(puzzle), puzzle),
  isFromPage: true,
});

function record(
  loaded: LoggedGame,
  store: PageGames,
  solution: SolutionModel,
  onProblem: (message: string) => void,
) {
  const [logged, setLogged] = createSignal(loaded);
  const progress = new Progress(loaded.game.puzzle, loaded.log);
  // Whoever opens the overlay only on a finished board has no game to keep.
  const cameLate = untrack(solution.isSolved) && !hasMovesIn(loaded.log);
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
    const [now, difficulty] = [Date.now(), game.difficulty ?? solution.difficulty()];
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

  createEffect(on(solution.isHelped, (helped) => helped && add('', { helped })));
  const noteHelp = (action: 'hint' | 'answer', technique?: string) =>
    add(progress.entryFor(action, clock.now(), technique));
  const showsPath = createMemo(() => solution.path().length > 0);
  createEffect(on(showsPath, (shows) => shows && noteHelp('answer')));
  createEffect(
    on(solution.drawn, (path, before) => {
      const entries = progress.entriesFor([
        { marks: { lines: edgesOfPath(path), crosses: [] }, seconds: clock.now() },
      ]);
      if (!entries) return;
      const isCatchingUp =
        !before && Math.abs(path.length - 1 - progress.marks.lines.length) > MOVES_TO_MISS;
      add(entries, {
        ...(isCatchingUp && { isPartlyTimed: true }),
        ...(solution.isSolved() && { finishedIn: Math.floor(clock.now()) }),
      });
    }),
  );
  // The Hint shortcut may have been answered before the game had loaded.
  const { lastGiven, hint } = solution.hints;
  createEffect(
    on(lastGiven, (press) => press !== undefined && noteHelp('hint', hint()?.technique)),
  );
  const finishedGame = () => (hasMoves() && isOver() ? loaded.game.id : undefined);
  return finishedGame;
}
