import { useParams } from '@solidjs/router';
import { createMemo, For, onCleanup, Show } from 'solid-js';
import { counted } from '../../engine/doors/core';
import type { Game } from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import { Screen } from '../app-state/screen';
import type { LibraryFilters } from '../host/stores';
import { KindFilter } from '../kinds/kind-filter';
import { isFinished } from '../library-state/games';
import { Problem, Segments, Select } from '../ui/controls';
import { createShowMore } from '../ui/show-more';
import { BackupButtons } from './backup-buttons';
import { GameRow } from './game-row';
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
const FIRST_ROWS = 10;

const stateOf = (game: Game) => (isFinished(game) ? 'solved' : 'unfinished');

interface FiltersProps {
  filters: LibraryFilters;
  onFilter: (changes: LibraryFilters) => void;
}

export function LibraryScreen() {
  const app = useApp();
  const params = useParams();
  const showsTimes = () => params.part === 'times';
  const started = createMemo(app.games.started);
  const filters = () => app.preferences().filters;
  const filter = (changes: LibraryFilters) => app.prefer({ filters: { ...filters(), ...changes } });
  onCleanup(() => app.setNews(undefined));
  return (
    <Screen title="Library" class="library">
      <Segments
        label="Show"
        options={PARTS}
        value={showsTimes()}
        onChange={(isTimes) => app.navigation.go(isTimes ? '/library/times' : '/library')}
      />
      <Problem message={app.games.damage()} />
      <Show when={app.news()}>
        <p class="note">{app.news()}</p>
      </Show>
      <Show
        when={showsTimes()}
        fallback={<GameList games={started()} filters={filters()} onFilter={filter} />}
      >
        <Times
          games={started()}
          bestTimes={app.bestTimes()}
          chosen={filters().times}
          onChoose={(times) => filter({ times })}
        />
      </Show>
      <BackupButtons />
    </Screen>
  );
}

function GameList(props: FiltersProps & { games: Game[] }) {
  const app = useApp();
  const kind = () => props.filters.kind;
  const state = () => props.filters.state;
  const matching = createMemo(() =>
    props.games.filter(
      (game) =>
        (kind() ?? game.puzzle.kind) === game.puzzle.kind &&
        (state() ?? stateOf(game)) === stateOf(game),
    ),
  );
  const { shown, ShowMore } = createShowMore(() => matching(), FIRST_ROWS);
  let undoButton: HTMLButtonElement | undefined;

  function remove(game: Game) {
    app.deleteGame(game);
    queueMicrotask(() => undoButton?.focus());
  }

  return (
    <>
      <Show when={props.games.length > 0}>
        <div class="row">
          <KindFilter kind={kind()} onChange={(kind) => props.onFilter({ kind })} />
          <Select
            label="State"
            options={STATES}
            value={state()}
            onChange={(state) => props.onFilter({ state })}
          />
        </div>
      </Show>
      <p class="small" classList={{ empty: props.games.length === 0 }} role="status">
        {props.games.length === 0
          ? 'Every game that you start is kept here.'
          : counted(matching().length, 'game')}
      </p>
      <Show when={props.games.length === 0}>
        <a class="button primary" href="#/">
          Go to today’s puzzles
        </a>
      </Show>
      <ul class="games">
        <For each={shown().map(({ id }) => id)}>
          {(id) => (
            <Show when={app.games.find(id)}>
              {(game) => <GameRow game={game()} onDelete={() => remove(game())} />}
            </Show>
          )}
        </For>
      </ul>
      <ShowMore />
      <Show when={app.games.deleted().length > 0}>
        <div class="toast note row">
          <span class="grow">{counted(app.games.deleted().length, 'game')} deleted.</span>
          <button type="button" ref={undoButton} onClick={() => app.games.undelete()}>
            Undo
          </button>
        </div>
      </Show>
    </>
  );
}
