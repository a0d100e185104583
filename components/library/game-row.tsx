import { createMemo, createUniqueId, Show } from 'solid-js';
import { counted } from '../../engine/doors/core';
import { hintCountIn, type Game } from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import { paths } from '../app-state/paths';
import { PuzzlePicture } from '../kinds/puzzle-layers';
import { dayOf, formatDay } from '../library-state/days';
import { isBest, isFinished } from '../library-state/games';
import { titleOf } from '../library-state/title';
import { formatTime } from '../state/clock';
import { IconButton } from '../ui/controls';

export function GameRow(props: { game: Game; onDelete: () => void }) {
  const app = useApp();
  const captionId = createUniqueId();
  const log = createMemo(() => app.games.logOf(props.game.id));
  // A finished board would spoil its replay.
  const lines = () => (isFinished(props.game) ? [] : app.games.marksOf(props.game).lines);
  const canResume = () => !isFinished(props.game) && !props.game.isFromPage;

  function outcome() {
    const { finishedIn, seconds, helped, isReplay, isFromPage, playedAt } = props.game;
    const hints = hintCountIn(log());
    return [
      finishedIn === undefined
        ? `Unfinished, ${formatTime(seconds)}`
        : `Solved in ${formatTime(finishedIn)}`,
      isReplay && 'replay',
      hints > 0 ? counted(hints, 'hint') : helped && !isReplay && 'with help',
      isFromPage && 'played on a page',
      formatDay(dayOf(playedAt)).replaceAll(' ', '\u00a0'),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  return (
    <li>
      <PuzzlePicture puzzle={props.game.puzzle} lines={lines()} label="The board" />
      <div id={captionId}>
        <h2>
          {titleOf(props.game)}{' '}
          <Show when={isBest(props.game, app.bestTimes())}>
            <span class="badge">Best</span>
          </Show>
        </h2>
        <p class="small">{outcome()}</p>
      </div>
      <IconButton icon="bin" label="Delete" onClick={props.onDelete} />
      <div class="row slim" role="group" aria-labelledby={captionId}>
        <Show
          when={canResume()}
          fallback={
            <button
              type="button"
              title="Play it again from the start"
              onClick={() => app.playAgain(props.game)}
            >
              Replay
            </button>
          }
        >
          <button type="button" onClick={() => app.resume(props.game)}>
            Resume
          </button>
        </Show>
        <Show when={isFinished(props.game) && !props.game.isFromPage}>
          <button type="button" class="quiet" onClick={() => app.resume(props.game)}>
            View
          </button>
        </Show>
        <Show when={log() !== ''}>
          <button
            type="button"
            class="quiet"
            onClick={() => app.navigation.go(paths.review(props.game.id))}
          >
            {isFinished(props.game) ? 'Review' : 'Review (counts as help)'}
          </button>
        </Show>
        <IconButton icon="print" label="Print" onClick={() => app.print(props.game)} />
      </div>
    </li>
  );
}
