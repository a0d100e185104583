import { createEffect, createSignal, on, type Accessor } from 'solid-js';
import {
  hintCountIn,
  kindOf,
  type Ask,
  type Game,
  type Puzzle,
  type SolveResult,
} from '../../engine/doors/kinds';
import { isFinished, type Games } from '../library/games';
import { createQuery, valueOf } from '../state/query';

const noticeOf = ({ status, reason }: SolveResult) =>
  ({
    unique: undefined,
    multiple: 'This puzzle has more than one answer.',
    none: `This puzzle has no answer. ${reason?.message}`,
    unproved: 'This puzzle has an answer, but it could not be proved to be the only one.',
    limit: 'No answer was found in time, so this puzzle may have none.',
    invalid: reason?.message,
  })[status];

const variantNotice = (puzzle: Puzzle, { status }: SolveResult) =>
  `${status === 'none' ? 'This puzzle has an answer only' : 'An answer was found only'} if ${kindOf(puzzle).variant?.when}.`;

/** Work on games that goes on behind the play. It is picked up again if the panel closes first. */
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
    (game) => !!game.isUnchecked,
    async ({ puzzle }, signal) => {
      const result = await ask('assess', { puzzle }, signal);
      const { difficulty, needsVariant } = result;
      const notice = needsVariant ? variantNotice(puzzle, result) : noticeOf(result);
      return { isUnchecked: undefined, notice, difficulty, ...(needsVariant && { needsVariant }) };
    },
  );
  followUp(
    (game) => isFinished(game) && !game.skills,
    async ({ id, puzzle, helped, isPartlyTimed }, signal) => {
      const log = games.logOf(id);
      const { found, missed } = await ask('review', { puzzle, log }, signal);
      // Help that is not in the log, such as an answer seen in the popup, could have been with anything.
      const isUnseen = isPartlyTimed || (helped && hintCountIn(log) === 0);
      return { skills: { found: isUnseen ? [] : found, missed } };
    },
  );
}
