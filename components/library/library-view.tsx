import { createMemo, createSignal, For, Show, untrack } from 'solid-js';
import { counted } from '../../engine/doors/core';
import type { Game, KindName } from '../../engine/doors/kinds';
import type { PanelModel } from '../panel-state/model';
import { Screen } from '../panel-state/screen';
import { Problem, Segments, Select } from '../ui/controls';
import { BackupButtons } from './backup-buttons';
import { GameRow } from './game-row';
import { isFinished } from '../library-state/games';
import { KindFilter } from '../kinds/kind-filter';
import { Times } from './times';

const PARTS = [
  [false, 'Games'],
  [true, 'Times'],
] as const;

const STATES = [
  [undefined, 'All'],
  ['unfinished', 'Unfinished'],
  ['solved', 'Solved'],
] as const;
const ROWS_AT_A_TIME = 10;

const stateOf = (game: Game) => (isFinished(game) ? 'solved' : 'unfinished');

export function LibraryView(props: { model: PanelModel; news?: string }) {
  const model = untrack(() => props.model);
  const [showsTimes, setShowsTimes] = createSignal(false);
  const started = createMemo(model.games.started);
  return (
    <Screen
      title="Library"
      model={model}
      beside={
        <Segments label="Show" options={PARTS} value={showsTimes()} onChange={setShowsTimes} />
      }
    >
      <Problem message={model.games.damage()} />
      <Show when={props.news}>
        <p class="note">{props.news}</p>
      </Show>
      <Show when={showsTimes()} fallback={<GameList model={model} games={started()} />}>
        <Times games={started()} bestTimes={model.bestTimes()} />
      </Show>
      <BackupButtons model={model} />
    </Screen>
  );
}

function GameList(props: { model: PanelModel; games: Game[] }) {
  const model = untrack(() => props.model);
  const [kind, setKind] = createSignal<KindName>();
  const [state, setState] = createSignal<'unfinished' | 'solved'>();
  const [rowCount, setRowCount] = createSignal(ROWS_AT_A_TIME);
  const matching = createMemo(() =>
    props.games.filter(
      (game) =>
        (kind() ?? game.puzzle.kind) === game.puzzle.kind &&
        (state() ?? stateOf(game)) === stateOf(game),
    ),
  );
  let undoButton: HTMLButtonElement | undefined;

  function remove(game: Game) {
    model.deleteGame(game);
    queueMicrotask(() => undoButton?.focus());
  }

  return (
    <>
      <div class="row">
        <KindFilter kind={kind()} onChange={setKind} />
        <Select label="State" options={STATES} value={state()} onChange={setState} />
      </div>
      <p class="small" role="status">
        {props.games.length === 0
          ? 'Every game that you start is kept here.'
          : counted(matching().length, 'game')}
      </p>
      <ul class="games">
        <For
          each={matching()
            .slice(0, rowCount())
            .map(({ id }) => id)}
        >
          {(id) => (
            <Show when={model.games.find(id)}>
              {(game) => <GameRow model={model} game={game()} onDelete={() => remove(game())} />}
            </Show>
          )}
        </For>
      </ul>
      <Show when={matching().length > rowCount()}>
        <button type="button" onClick={() => setRowCount(2 * rowCount())}>
          Show more
        </button>
      </Show>
      <Show when={model.games.deleted().length > 0}>
        <div class="toast note row">
          <span class="grow">{counted(model.games.deleted().length, 'game')} deleted.</span>
          <button type="button" ref={undoButton} onClick={() => model.games.undelete()}>
            Undo
          </button>
        </div>
      </Show>
    </>
  );
}
