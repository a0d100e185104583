import { useParams } from '@solidjs/router';
import { createComputed, createEffect, createMemo, Match, on, Show, Switch } from 'solid-js';
import { formatCode, isKind } from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import { puzzleIn } from '../app-state/results';
import { paths } from '../app-state/paths';
import { DeadEnd, NotFound, Screen } from '../app-state/screen';
import { createDeepMemo } from '../state/query';
import { GameView } from './game-view';

/** The game of the puzzle whose code is in the address. */
export function PlayScreen() {
  const app = useApp();
  const params = useParams();
  const puzzle = createMemo(() => puzzleIn(params.code));
  const code = createMemo(() => puzzle() && formatCode(puzzle()!));
  createComputed(on(puzzle, (wanted) => wanted && app.enter(wanted)));
  const puzzleInPlay = createDeepMemo(() => app.game()?.puzzle);
  const isInPlay = createMemo(() => !!puzzleInPlay() && formatCode(puzzleInPlay()!) === code());

  return (
    <Switch>
      <Match when={!puzzle()}>
        <DamagedLink />
      </Match>
      <Match when={isInPlay() && app.game()?.id} keyed>
        {(id) => <GameView id={id} />}
      </Match>
      <Match when={!app.game()}>
        <DeadEnd title="Game deleted" message="This game was deleted in another window." />
      </Match>
    </Switch>
  );
}

/** Shows while a game is on its way, and stays if that is cancelled or fails. */
function Opening(props: { onOpen: () => void }) {
  const app = useApp();
  createEffect(on(app.navigation.path, () => props.onOpen()));
  return (
    <Screen title="Play">
      <Show when={!app.making()}>
        <button type="button" class="primary" onClick={() => props.onOpen()}>
          Open the puzzle
        </button>
      </Show>
    </Screen>
  );
}

/** Goes to the game in play or, if there is none, to today's Zip. */
export function PlayRedirect() {
  const { latestGame, resume, playDaily } = useApp();
  return <Opening onOpen={() => (latestGame() ? resume(latestGame()!) : playDaily('zip'))} />;
}

export function DailyRedirect() {
  const app = useApp();
  const params = useParams();
  return (
    <Show when={isKind(params.kind) && params.kind} fallback={<NotFound />}>
      {(kind) => <Opening onOpen={() => app.playDaily(kind())} />}
    </Show>
  );
}

/** A friend's result: goes to the game of its puzzle, with their time to beat. */
export function ResultRedirect() {
  const app = useApp();
  const params = useParams();
  const puzzle = createMemo(() => /^\d{1,6}$/.test(params.seconds ?? '') && puzzleIn(params.code));
  createEffect(
    on(puzzle, (shared) => {
      if (!shared) return;
      app.enter(shared);
      const [{ id, finishedIn }, timeToBeat] = [app.game()!, Number(params.seconds)];
      // Players open their own link, to see what it does.
      if (timeToBeat !== finishedIn) app.games.change(id, { timeToBeat });
      app.navigation.go(paths.play(shared));
    }),
  );
  return (
    <Show when={!puzzle()}>
      <DamagedLink />
    </Show>
  );
}

const DamagedLink = () => (
  <DeadEnd
    title="This link is damaged"
    message="Its puzzle code has a character changed or missing, so it gives no puzzle. Ask for it again, and copy all of it."
  />
);
