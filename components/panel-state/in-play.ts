import { dequal } from 'dequal';
import { batch, createSignal } from 'solid-js';
import type { Game, KindName } from '../../engine/doors/kinds';
import { newGame, type Games } from '../library-state/games';

export type NewGame = Pick<Game, 'puzzle'> & Partial<Game>;

const DAY_MS = 86_400_000;

/** Which game of each kind this window has in play: its own choice, or else the one opened last anywhere. */
export function createInPlay(games: Games) {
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

  function open(game: Game) {
    const { kind } = game.puzzle;
    const old = games.find(claimed()[kind] ?? '');
    batch(() => {
      games.save({
        ...game,
        openedAt: Math.max(Date.now(), (lastOpened(kind)?.openedAt ?? 0) + 1),
      });
      claim(game);
      if (old && old.id !== game.id && !games.isStarted(old)) games.discard(old.id);
    });
  }

  /** A puzzle that has been worked on before gets a fresh clock, but cannot set a best time. */
  function start(made: NewGame) {
    const isKnown = games
      .all()
      .some((old) => dequal(old.puzzle, made.puzzle) && (old.helped || games.logOf(old.id) !== ''));
    open({
      ...newGame(crypto.randomUUID(), made.puzzle),
      ...made,
      helped: isKnown || !!made.helped,
    });
  }

  // Another window may still be showing a newer one.
  for (const game of games.all())
    if (
      game.changedAt < Date.now() - DAY_MS &&
      !games.isStarted(game) &&
      game !== lastOpened(game.puzzle.kind)
    )
      games.discard(game.id);

  return { gameOf, claim, open, start };
}
