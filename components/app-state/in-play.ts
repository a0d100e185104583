import { dequal } from 'dequal';
import { batch, createMemo, createSignal, type Accessor } from 'solid-js';
import {
  boardId,
  formatCode,
  hasMovesIn,
  nameOf,
  type Game,
  type Puzzle,
} from '../../engine/doors/kinds';
import { isFinished, newGame, type Games } from '../library-state/games';

export type NewGame = Pick<Game, 'puzzle'> & Partial<Game>;

const DAY_MS = 86_400_000;

export const lastOpenedOf = (games: Game[]): Game | undefined =>
  games.toSorted((a, b) => (b.openedAt ?? 0) - (a.openedAt ?? 0))[0];

/** The game that this window has in play. */
export function createInPlay(games: Games, playedBoards: Accessor<string[]>) {
  const [id, setId] = createSignal<string>();
  const game = createMemo(() => games.find(id() ?? ''));
  const lastOpened = () => lastOpenedOf(games.all().filter(({ openedAt }) => openedAt));

  /** By code, as one puzzle can list its clues in several orders. */
  function gamesOf(puzzle: Puzzle) {
    const [name, code] = [nameOf(puzzle), formatCode(puzzle)];
    return games
      .all()
      .filter((old) => nameOf(old.puzzle) === name && formatCode(old.puzzle) === code);
  }

  function open(opened: Game, entries?: string) {
    const openedAt = Math.max(Date.now(), (lastOpened()?.openedAt ?? 0) + 1);
    batch(() => {
      games.save({ ...opened, openedAt }, entries);
      setId(opened.id);
    });
  }

  /** A puzzle that has had moves is a replay. One that was only looked at is the same game. */
  function start(made: NewGame, entries?: string) {
    const earlier = gamesOf(made.puzzle);
    const untouched = earlier.find(
      (old) => !old.isFromPage && dequal(old.options, made.options) && games.logOf(old.id) === '',
    );
    const isReplay =
      earlier.some((old) => isFinished(old) || hasMovesIn(games.logOf(old.id))) ||
      playedBoards().includes(boardId(made.puzzle));
    open(
      {
        ...newGame(crypto.randomUUID(), made.puzzle),
        ...made,
        ...(untouched && { id: untouched.id }),
        helped: earlier.some(({ helped }) => helped),
        ...(isReplay && { isReplay }),
      },
      entries,
    );
  }

  // Those that were only looked at are kept for a day, as some window may still show them.
  const kept = lastOpened();
  for (const old of games.all())
    if (old.changedAt < Date.now() - DAY_MS && !games.isStarted(old) && old !== kept)
      games.discard(old.id);

  return { game, lastOpened, gamesOf, open, start };
}
