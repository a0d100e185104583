import { createComputed, createMemo, createSignal, on, Show, untrack } from 'solid-js';
import {
  countIn,
  describeChoice,
  edgesOfSolution,
  formatVariant,
  nameOf,
  type Game,
} from '../../engine/doors/kinds';
import { HintButton, HintNote } from '../hints/hint-note';
import { createHints } from '../hints/hints';
import { IconButton } from '../ui/controls';
import { HistoryButtons } from '../ui/history-buttons';
import { Icon } from '../ui/icons';
import { Status, type Verdict } from '../ui/status';
import { formatTime } from './clock';
import { bestTimeKey, type GameSlot } from './game-slot';
import type { PanelModel } from './model';
import { Player } from './player';

/** The game on the current tab: its board, clock and controls. */
export function GameView(props: { model: PanelModel; slot: GameSlot; game: Game }) {
  const host = untrack(() => props.model.host);
  const id = createMemo(() => props.game.id);
  const [showsAnswer, setShowsAnswer] = createSignal(false);
  const hints = createHints({
    puzzle: () => props.slot.puzzle(),
    marks: () => props.slot.marks(),
    host: { ask: host.ask, stores: { hints: host.stores.hints } },
    draw: (marks) => props.slot.move(marks),
  });
  const answer = createMemo(() =>
    showsAnswer() && props.game.solution
      ? edgesOfSolution(props.game.puzzle, props.game.solution)
      : undefined,
  );

  createComputed(on(id, () => [setShowsAnswer(false), hints.dismiss()]));

  function requestHint() {
    setShowsAnswer(false);
    props.slot.noteHelp();
    hints.request();
    if (props.slot.standing()?.solved) hints.dismiss();
  }

  function toggleAnswer() {
    if (setShowsAnswer(!showsAnswer())) props.slot.noteHelp();
    hints.dismiss();
  }

  function verdict(): Verdict {
    const { solved, broken, unfilled } = props.slot.standing()!;
    const best = props.model.bestTimes()[bestTimeKey(props.game) ?? ''];
    const bestTime = best === undefined ? undefined : `Best time: ${formatTime(best)}`;
    if (showsAnswer()) return { tone: 'neutral', title: 'This is the answer. Your work is kept.' };
    if (solved) {
      const detail = props.slot.isRecord()
        ? 'A new best time.'
        : props.game.helped
          ? 'Best times count only without help.'
          : bestTime;
      return { tone: 'good', title: `Solved in ${formatTime(props.slot.seconds())}`, detail };
    }
    if (broken[0] && props.model.showsBrokenRules())
      return { tone: 'warning', title: broken[0].message };
    if (unfilled) return { tone: 'warning', title: unfilled };
    return { tone: 'neutral', title: bestTime ?? 'Drag to draw. Tap a grid line to cross it out.' };
  }

  return (
    <section class="game stack" aria-label="Puzzle">
      <div class="row caption">
        <p class="grow small">
          {props.game.options ? describeChoice(props.game.options) : nameOf(props.game.puzzle)}
          <Show when={props.game.options}>
            {(options) => (
              <>
                {' '}
                · seed <b class="verbatim">{options().seed}</b>
              </>
            )}
          </Show>
        </p>
        <Show when={props.game.difficulty && (!props.game.options || countIn(props.game.options))}>
          <span class="badge">{props.game.difficulty}</span>
        </Show>
        <span role="timer" aria-label="Time">
          {formatTime(props.slot.seconds())}
        </span>
      </div>
      <Show when={formatVariant(props.game.puzzle)}>
        {(variant) => <p class="note">{variant()}</p>}
      </Show>
      <Show when={props.game.notice}>
        <p class="note warning" role="alert">
          {props.game.notice}
        </p>
      </Show>
      <Player
        puzzle={props.slot.puzzle()!}
        marks={props.slot.marks()}
        showsBrokenRules={props.model.showsBrokenRules()}
        hints={hints}
        answer={answer()}
        solved={!!props.slot.standing()?.solved}
        onMove={(marks) => props.slot.move(marks)}
      />
      <div class="row">
        <HistoryButtons
          canUndo={!showsAnswer() && props.game.played > 0}
          canRedo={!showsAnswer() && props.game.played < props.game.moves.length}
          onUndo={() => props.slot.seek(-1)}
          onRedo={() => props.slot.seek(1)}
        />
        <IconButton
          icon="restart"
          label="Restart"
          disabled={showsAnswer() || props.game.played === 0}
          onClick={() => props.slot.restart()}
        />
        <HintButton onClick={requestHint} />
        <button
          type="button"
          class="grow"
          aria-pressed={showsAnswer()}
          disabled={!props.game.solution}
          onClick={toggleAnswer}
        >
          <Icon name="eye" />
          Show answer
        </button>
      </div>
      <HintNote hints={hints} />
      <Status verdict={verdict()} />
      <Show when={props.slot.canBringBack()}>
        <div class="note row replaced">
          <span class="grow">An unfinished game was put aside.</span>
          <button type="button" onClick={() => props.slot.bringBack()}>
            Bring it back
          </button>
          <IconButton icon="close" label="Discard it" onClick={() => props.slot.forgetReplaced()} />
        </div>
      </Show>
    </section>
  );
}
