import { createEffect, createMemo, createSignal, on, Show, untrack } from 'solid-js';
import { isBlank, type Size } from '../../engine/doors/core';
import {
  edgesOfSolution,
  formatVariant,
  kindOf,
  variantOf,
  type Game,
} from '../../engine/doors/kinds';
import { Board } from '../board/board';
import { Caption } from '../games/caption';
import { bestTimeKey, isFinished } from '../games/games';
import { HintLayer } from '../hints/hint-layer';
import { HintButton, HintNote } from '../hints/hint-note';
import { createHints } from '../hints/hints';
import { Player, PlayFrame } from '../play/player';
import type { PanelModel } from '../practice/model';
import { formatTime } from '../state/clock';
import { createQuery, valueOf } from '../state/query';
import { IconButton, Status, type Verdict } from '../ui/controls';
import { HistoryButtons } from '../ui/keys';
import { Icon } from '../ui/icons';
import { createSitting, type Sitting } from './model';

/** One game: its board, clock and controls. */
export function GameView(props: { model: PanelModel; id: string }) {
  const { model, id } = untrack(() => ({ ...props }));
  const { ask, stores } = model.host;
  const sitting = createSitting(model, id);
  const { puzzle, game } = sitting;
  const isPaused = createMemo(() => !!game().isPaused);
  const hints = createHints({
    puzzle: () => puzzle,
    marks: sitting.marks,
    host: { ask, stores: { hints: stores.hints } },
    draw: sitting.drawHint,
  });
  const [showsAnswer, setShowsAnswer] = createSignal(false);
  const solving = createQuery(
    () => (showsAnswer() ? puzzle : undefined),
    (puzzle, signal) => ask('solve', { puzzle }, signal),
  );
  const answer = createMemo(() => {
    const solution = valueOf(solving())?.solutions[0];
    return solution && edgesOfSolution(puzzle, solution);
  });

  const isLocked = () => showsAnswer() || isPaused();

  createEffect(on(hints.hint, (hint) => hint && sitting.noteHelp('hint', hint.technique)));
  createEffect(on(answer, (lines) => lines && sitting.noteHelp('answer')));
  createEffect(on(isPaused, (paused) => paused && [setShowsAnswer(false), hints.dismiss()]));
  createEffect(on(sitting.standing, ({ solved }) => solved && hints.dismiss()));

  function requestHint() {
    setShowsAnswer(false);
    if (!sitting.standing().solved) hints.request();
  }

  function verdict(): Verdict {
    if (!showsAnswer()) return verdictOn(sitting, model);
    if (answer()) return { tone: 'neutral', title: 'This is the answer. Your work is kept.' };
    return {
      tone: 'neutral',
      title: solving().state === 'working' ? 'Solving…' : 'No answer was found.',
    };
  }

  return (
    <section class="game stack" aria-label="Puzzle" tabindex="-1">
      <div class="row caption">
        <Caption game={game()} />
        <span role="timer" aria-label="Time">
          {formatTime(sitting.seconds())}
        </span>
        <IconButton
          icon="pause"
          label="Pause"
          pressed={isPaused()}
          disabled={isFinished(game())}
          onClick={() => sitting.setPaused(!isPaused())}
        />
      </div>
      <Show
        when={!isPaused()}
        fallback={<Paused size={puzzle} onResume={() => sitting.setPaused(false)} />}
      >
        <Player
          puzzle={puzzle}
          marks={sitting.marks()}
          trial={sitting.trial()}
          showsBrokenRules={model.preferences().showsBrokenRules}
          drawsFreely={model.preferences().drawsFreely}
          layer={(own) => (
            <HintLayer size={puzzle} hints={hints}>
              {own.children}
            </HintLayer>
          )}
          answer={answer()}
          solved={sitting.standing().solved}
          now={sitting.now}
          onMove={sitting.move}
        />
      </Show>
      <div class="row tools">
        <HistoryButtons
          canUndo={!isLocked() && sitting.canUndo()}
          canRedo={!isLocked() && sitting.canRedo()}
          onUndo={sitting.undo}
          onRedo={sitting.redo}
        />
        <IconButton
          icon="restart"
          label="Restart"
          disabled={
            isLocked() || (isBlank(sitting.marks()) && !hints.hint() && !isFinished(game()))
          }
          onClick={() => [hints.dismiss(), sitting.restart()]}
        />
        <IconButton
          icon="trial"
          label="Trial marks"
          pressed={!!sitting.trial()}
          disabled={isLocked() || sitting.standing().solved}
          onClick={() => (sitting.trial() ? sitting.keepTrial() : sitting.startTrial())}
        />
        <HintButton disabled={isPaused()} onClick={requestHint} />
        <button
          type="button"
          class="grow"
          aria-pressed={showsAnswer()}
          disabled={isPaused()}
          onClick={() => [setShowsAnswer(!showsAnswer()), hints.dismiss()]}
        >
          Show answer
        </button>
      </div>
      <HintNote hints={hints} />
      <Notices game={game()} onAllow={() => model.allowVariant(game())} />
      <Show when={sitting.trial() && !isLocked()}>
        <div class="row slim" role="group" aria-label="Trial">
          <span class="grow small">New marks are on trial.</span>
          <button type="button" onClick={sitting.keepTrial}>
            Keep them
          </button>
          <button type="button" onClick={sitting.dropTrial}>
            Drop them
          </button>
        </div>
      </Show>
      <div
        class="row standing"
        classList={{ unseen: !!sitting.trial() && verdict().tone === 'neutral' && !isLocked() }}
      >
        <Status verdict={verdict()} />
        <Show when={sitting.standing().solved && !showsAnswer()}>
          <button type="button" onClick={() => model.show({ name: 'review', id })}>
            Review
          </button>
          <button type="button" class="primary" onClick={() => model.next()}>
            Next
          </button>
        </Show>
        <Show
          when={
            !model.games.hasSolved(puzzle.kind) &&
            !variantOf(puzzle) &&
            verdict().tone === 'neutral' &&
            !sitting.trial()
          }
        >
          <button type="button" class="link" onClick={() => model.show({ name: 'learn' })}>
            Rules
          </button>
        </Show>
      </div>
    </section>
  );
}

/** What is unusual about a game's puzzle. It lies under the board, which so stays put when its proof arrives. */
export function Notices(props: { game: Game; onAllow: () => void }) {
  return (
    <>
      <Show when={formatVariant(props.game.puzzle)}>
        {(variant) => <p class="note">{variant()}</p>}
      </Show>
      <Show when={props.game.notice}>
        <div class="note warning row wraps">
          <p class="grow" role="alert">
            {props.game.notice}
          </p>
          <Show when={props.game.needsVariant}>
            <button type="button" onClick={() => props.onAllow()}>
              {kindOf(props.game.puzzle).variant?.allow}
            </button>
          </Show>
        </div>
      </Show>
    </>
  );
}

/** A blank board in the place of the real one. */
export function Paused(props: { size: Size; onResume: () => void }) {
  return (
    <div class="player paused">
      <PlayFrame size={props.size}>
        <Board size={props.size} />
      </PlayFrame>
      <button type="button" class="primary" onClick={() => props.onResume()}>
        <Icon name="play" />
        Resume
      </button>
    </div>
  );
}

/** The line under the board. */
export function verdictOn(sitting: Sitting, model: PanelModel): Verdict {
  const { solved, broken, unfilled } = sitting.standing();
  const { showsBrokenRules, drawsFreely } = model.preferences();
  const best = model.bestTimes()[bestTimeKey(sitting.game()) ?? ''];
  const bestTime = best === undefined ? undefined : `Best time: ${formatTime(best)}`;
  if (solved) {
    const helped = sitting.game().helped
      ? 'Best times count only without help, on a first try.'
      : bestTime;
    const detail = sitting.isRecord() ? 'A new best time.' : helped;
    return { tone: 'good', title: `Solved in ${formatTime(sitting.seconds())}`, detail };
  }
  if (sitting.game().isPaused) return { tone: 'neutral', title: 'Paused' };
  if (broken[0] && showsBrokenRules) return { tone: 'warning', title: broken[0].message };
  if (unfilled) return { tone: 'warning', title: unfilled };
  if (sitting.game().isUnchecked)
    return { tone: 'neutral', title: 'Checking that it has one answer…' };
  const kind = kindOf(sitting.puzzle);
  const howTo =
    kind.playerPath && !drawsFreely
      ? 'Drag from the 1. Tap the line to cut it back.'
      : 'Drag to draw. Tap a grid line to cross it out.';
  return { tone: 'neutral', title: bestTime ?? howTo };
}
