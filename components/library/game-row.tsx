import { createMemo, createUniqueId, Show, untrack } from 'solid-js';
import { counted } from '../../engine/doors/core';
import { hintCountIn, Progress, type Game } from '../../engine/doors/kinds';
import { PuzzlePicture } from '../kinds/puzzle-layers';
import type { PanelModel } from '../panel-state/model';
import { formatTime } from '../state/clock';
import { IconButton } from '../ui/controls';
import { Caption } from '../library-state/caption';
import { isFinished } from '../library-state/games';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
export const formatDay = (time: number) => DAY.format(time);

export function GameRow(props: { model: PanelModel; game: Game; onDelete: () => void }) {
  const model = untrack(() => props.model);
  const captionId = createUniqueId();
  const log = createMemo(() => model.games.logOf(props.game.id));
  // A finished board would spoil its replay.
  const lines = () =>
    isFinished(props.game) ? [] : new Progress(props.game.puzzle, log()).marks.lines;
  const canResume = () => !isFinished(props.game) && !props.game.isFromPage;

  function outcome() {
    const { finishedIn, seconds, helped, isReplay, playedAt } = props.game;
    const hints = hintCountIn(log());
    return [
      finishedIn === undefined
        ? `Unfinished, ${formatTime(seconds)}`
        : `Solved in ${formatTime(finishedIn)}`,
      isReplay && 'replay',
      hints > 0 ? counted(hints, 'hint') : helped && !isReplay && 'with help',
      formatDay(playedAt),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  return (
    <li>
      <PuzzlePicture puzzle={props.game.puzzle} lines={lines()} label="The board" />
      <div class="caption" id={captionId}>
        <p classList={{ finished: isFinished(props.game) }}>{outcome()}</p>
        <Caption game={props.game} />
      </div>
      <div class="row wraps slim" role="group" aria-labelledby={captionId}>
        <Show when={canResume()}>
          <button type="button" onClick={() => model.resume(props.game)}>
            Resume
          </button>
        </Show>
        <button
          type="button"
          title="Play it again from the start"
          onClick={() => model.playAgain(props.game)}
        >
          Replay
        </button>
        <Show when={log() !== ''}>
          <button type="button" onClick={() => model.show({ name: 'review', id: props.game.id })}>
            {isFinished(props.game) ? 'Review' : 'Review (counts as help)'}
          </button>
        </Show>
        <IconButton icon="print" label="Print" onClick={() => model.print(props.game)} />
        <IconButton icon="bin" label="Delete" onClick={props.onDelete} />
      </div>
    </li>
  );
}
