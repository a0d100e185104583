import { createMemo, createUniqueId, For, Show, type ParentProps } from 'solid-js';
import { kindOf, type Game, type KindName, type Puzzle } from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import { DAILY_KINDS } from '../app-state/dailies';
import { Board } from '../board/board';
import { PuzzlePicture } from '../kinds/puzzle-layers';
import { dailyOptions, type Day } from '../library-state/days';
import { isFinished } from '../library-state/games';
import { formatTime } from '../state/clock';
import { createQuery, valueOf } from '../state/query';
import { Icon } from '../ui/icons';

/** A day's three puzzles. With `leads`, the first that is unsolved has the screen's main button. */
export function DailyCards(props: { day: Day; leads: boolean }) {
  const { dailies } = useApp();
  return (
    <ul class="cards dailies">
      <For each={DAILY_KINDS}>
        {(kind) => (
          <DailyCard
            kind={kind}
            day={props.day}
            isMain={props.leads && kind === dailies.nextUnsolved(props.day)}
          />
        )}
      </For>
    </ul>
  );
}

function DailyCard(props: { kind: KindName; day: Day; isMain: boolean }) {
  const app = useApp();
  const options = () => dailyOptions(props.kind, props.day);
  const game = createMemo(() => app.dailies.gameOf(props.kind, props.day));
  const making = createQuery(
    () => (game() ? undefined : props.day),
    (day, signal) => app.dailies.make(props.kind, day, signal),
  );
  return (
    <GameCard
      title={kindOf(props).name}
      detail={`${options().rows} × ${options().cols}, ${options().difficulty}`}
      game={game()}
      puzzle={game()?.puzzle ?? valueOf(making())?.puzzle}
      isMain={props.isMain}
      onOpen={() => app.playDaily(props.kind, props.day)}
    >
      <Board size={options()} />
    </GameCard>
  );
}

interface GameCardProps {
  title: string;
  detail?: string;
  game: Game | undefined;
  puzzle: Puzzle | undefined;
  isMain: boolean;
  onOpen: () => void;
}

/** A puzzle, and how far the player has got with it. Its children stand in for a puzzle that is not made yet. */
export function GameCard(props: ParentProps<GameCardProps>) {
  const { games } = useApp();
  const id = createUniqueId();
  const isSolved = () => !!props.game && isFinished(props.game);
  const lines = createMemo(() => (props.game ? games.marksOf(props.game).lines : []));
  return (
    <li class="card" classList={{ solved: isSolved() }}>
      <Show when={props.puzzle} fallback={props.children} keyed>
        {(puzzle) => (
          <Show when={!props.game?.isPaused} fallback={<Board size={puzzle} />}>
            <PuzzlePicture puzzle={puzzle} lines={lines()} label="" />
          </Show>
        )}
      </Show>
      <div id={id}>
        <h3>{props.title}</h3>
        <p class="small">{props.detail}</p>
        <Show when={props.game}>
          {(game) => (
            <p class="small state">
              <Icon name={isSolved() ? 'check' : 'clock'} />
              {isSolved()
                ? `Solved in ${formatTime(game().finishedIn!)}`
                : `${formatTime(game().seconds)} so far`}
            </p>
          )}
        </Show>
      </div>
      <button
        type="button"
        classList={{ primary: props.isMain, quiet: isSolved() }}
        aria-describedby={id}
        onClick={() => props.onOpen()}
      >
        {isSolved() ? 'View' : props.game ? 'Resume' : 'Play'}
      </button>
    </li>
  );
}
