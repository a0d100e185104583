import { dequal } from 'dequal';
import { batch, createSignal, type Accessor } from 'solid-js';
import { boardId, hasMovesIn, type Game, type KindName } from '../../engine/doors/kinds';
import { isFinished, newGame, type Games } from '../library-state/games';

export type NewGame = Pick<Game, 'puzzle'> & Partial<Game>;

const DAY_MS = 86_400_000;

/** Which game of each kind this window has in play: its own choice, or else the one opened last anywhere. */
export function createInPlay(games: Games, playedBoards: Accessor<string[]>) {
  const [claimed, setClaimed] = createSignal<Partial<Record<KindName, string>>>({});
  const claim = ({ puzzle, id }: Game) =>
    claimed()[puzzle.kind] !== id && setClaimed({ ...claimed(), [puzzle.kind]: id });

  const lastOpened = (kind: KindName) =>
    games
      .all()
      .reduce<Game | undefined>(
        (last, game) =>
          game.puzzle.kind === kind && (game.openedAt ?? 0) > (last?.openedAt ?? 0) ? game : last,
        undefined,
      );
  const gameOf = (kind: KindName) => games.find(claimed()[kind] ?? '') ?? lastOpened(kind);

  function open(game: Game, entries?: string) {
    const { kind } = game.puzzle;
    batch(() => {
      games.save(
        {
          ...game,
          openedAt: Math.max(Date.now(), (lastOpened(kind)?.openedAt ?? 0) + 1),
        },
        entries,
      );
      claim(game);
    });
  }

  /** A puzzle that has had moves gets a fresh clock, as a replay. One that was only looked at keeps its time. */
  function start(made: NewGame, entries?: string) {
    const earlier = games.all().filter((old) => dequal(old.puzzle, made.puzzle));
    const unplayed = earlier.filter((old) => !isFinished(old) && !hasMovesIn(games.logOf(old.id)));
    const untouched = unplayed.find(
      (old) => !old.isFromPage && dequal(old.options, made.options) && games.logOf(old.id) === '',
    );
    const isReplay =
      unplayed.length < earlier.length || playedBoards().includes(boardId(made.puzzle));
    // Only time that was spent here, on this same try, is carried over.
    const sameTry = unplayed.filter((old) => old.openedAt && !!old.isReplay === isReplay);
    open(
      {
        ...newGame(crypto.randomUUID(), made.puzzle),
        ...made,
        ...(untouched && { id: untouched.id }),
        seconds: Math.max(0, ...sameTry.map(({ seconds }) => seconds)),
        helped: earlier.some(({ helped }) => helped),
        ...(isReplay && { isReplay }),
      },
      entries,
    );
  }

  // Those that were only looked at are kept for a day, with their time, in case they are opened again.
  for (const game of games.all())
    if (
      game.changedAt < Date.now() - DAY_MS &&
      !games.isStarted(game) &&
      game !== lastOpened(game.puzzle.kind)
    )
      games.discard(game.id);

  return { gameOf, claim, open, start };
}
