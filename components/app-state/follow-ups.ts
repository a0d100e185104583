import { createEffect, createSignal, on, type Accessor } from 'solid-js';
import {
  hintCountIn,
  noticeOf,
  reviewOptionsOf,
  type Ask,
  type Game,
} from '../../engine/doors/kinds';
import { isFinished, type Games } from '../library-state/games';
import { createQuery, valueOf } from '../state/query';

/** Work on games that goes on behind the play. It is picked up again if the app closes first. */
export function startFollowUps({
  ask,
  games,
  recentGames,
}: {
  ask: Ask;
  games: Games;
  recentGames: Accessor<Game[]>;
}) {
  function followUp(
    isDue: (game: Game) => boolean,
    work: (game: Game, signal: AbortSignal) => Promise<Partial<Game>>,
  ) {
    // One that fails is left for the next start, so that it holds up no other.
    const [failed, setFailed] = createSignal<string[]>([]);
    const query = createQuery(
      () => recentGames().find((game) => isDue(game) && !failed().includes(game.id))?.id,
      (id, signal) =>
        work(games.find(id)!, signal).then(
          (changes) => [id, changes] as const,
          () => void (signal.aborted || setFailed((ids) => [...ids, id])),
        ),
    );
    createEffect(
      on(
        () => valueOf(query()),
        (done) => done && games.change(...done),
      ),
    );
  }

  followUp(
    (game) => !!game.isUnchecked || (!!game.notice && game.needsVariant === undefined),
    async ({ puzzle }, signal) => {
      const result = await ask('assess', { puzzle }, signal);
      const { difficulty, needsVariant } = result;
      const notice = noticeOf(puzzle, result);
      return { isUnchecked: undefined, notice, difficulty, needsVariant };
    },
  );
  followUp(
    // The tally is stored, so it waits for the verdict, which settles every wrong turn at no cost.
    (game) => isFinished(game) && !game.skills && !game.isUnchecked,
    async (game, signal) => {
      const { id, puzzle, helped, isPartlyTimed, isReplay } = game;
      const log = games.logOf(id);
      const { found, missed } = await ask(
        'review',
        { puzzle, log, ...reviewOptionsOf(game) },
        signal,
      );
      // Help that is not in the log, such as an answer seen in the popup, could have been with anything.
      const isUnseen = isPartlyTimed || isReplay || (helped && hintCountIn(log) === 0);
      return { skills: { found: isUnseen ? [] : found, missed } };
    },
  );
}
