import { createEffect, createMemo, createSignal, on, Show, untrack } from 'solid-js';
import { isBlank } from '../../engine/doors/core';
import { edgesOfSolution, variantOf } from '../../engine/doors/kinds';
import { HintLayer } from '../hints/hint-layer';
import { HintButton, HintNote } from '../hints/hint-note';
import { createHints } from '../hints/hints';
import { Caption } from '../library/caption';
import { isFinished } from '../library/games';
import { formatTime } from '../state/clock';
import { createQuery, valueOf } from '../state/query';
import { IconButton } from '../ui/controls';
import { HistoryButtons } from '../ui/history-buttons';
import { Status, type Verdict } from '../ui/status';
import type { PanelModel } from './model';
import { Notices } from './notices';
import { Paused } from './paused';
import { Player } from './player';
import { createSitting } from './sitting';
import { verdictOn } from './verdict';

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
