import { createEffect, createMemo, on, Show, untrack } from 'solid-js';
import { isBlank, type Size } from '../../engine/doors/core';
import { formatVariant, kindOf, statusOf, variantOf, type Game } from '../../engine/doors/kinds';
import { Board } from '../board/board';
import { Caption } from '../library-state/caption';
import { bestTimeKey, isFinished } from '../library-state/games';
import { createHelp } from '../help/session';
import { HintLayer } from '../hints/hint-layer';
import { HintButton, HintNote } from '../hints/hint-note';
import { Player, PlayFrame } from '../player/player';
import type { PanelModel } from '../panel-state/model';
import { formatTime } from '../state/clock';
import { IconButton, Status, type Verdict } from '../ui/controls';
import { Icon } from '../ui/icons';
import { HistoryButtons } from '../ui/keys';
import { createGameModel, type GameModel } from './model';

/** One game: its board, clock and controls. */
export function GameView(props: { model: PanelModel; id: string }) {
  const { model, id } = untrack(() => ({ ...props }));
  const playing = createGameModel(model, id);
  const { puzzle, game } = playing;
  const isPaused = createMemo(() => !!game().isPaused);
  const help = createHelp({
    host: model.host,
    puzzle: () => puzzle,
    marks: playing.marks,
    reveal: () => 'hints',
    draw: playing.drawHint,
    status: () => statusOf(game()),
    practising: untrack(game).options?.technique,
  });
  const { hints, showsAll: showsAnswer } = help;
  const answer = createMemo(() => (help.shown().length > 0 ? help.shown() : undefined));
  const isLocked = () => showsAnswer() || isPaused();

  createEffect(on(help.isHelped, (isHelped) => isHelped && playing.markHelped()));
  createEffect(on(hints.given, (hint) => hint && playing.logHelp('hint', hint)));
  createEffect(on(answer, (lines) => lines && playing.logHelp('answer')));
  createEffect(on(isPaused, (paused) => paused && help.showAll(false)));
  createEffect(on(playing.standing, ({ solved }) => solved && hints.dismiss()));

  function requestHint() {
    if (showsAnswer()) help.showAll(false);
    if (!playing.standing().solved) hints.request();
  }

  function verdict(): Verdict {
    if (!showsAnswer()) return verdictOn(playing, model);
    if (answer()) return { tone: 'neutral', title: 'This is the answer. Your work is kept.' };
    return {
      tone: 'neutral',
      title: help.status() || help.failure() ? 'No answer was found.' : 'Solving…',
    };
  }

  return (
    <section class="game stack" aria-label="Puzzle" tabindex="-1">
      <div class="row caption">
        <Caption game={game()} />
        <Show when={game().isReplay}>
          <span class="badge">replay</span>
        </Show>
        <span role="timer" aria-label="Time">
          {formatTime(playing.seconds())}
        </span>
        <IconButton
          icon="pause"
          label="Pause"
          pressed={isPaused()}
          disabled={isFinished(game())}
          onClick={() => playing.setPaused(!isPaused())}
        />
      </div>
      <Show
        when={!isPaused()}
        fallback={<Paused size={puzzle} onResume={() => playing.setPaused(false)} />}
      >
        <Player
          puzzle={puzzle}
          marks={playing.marks()}
          trial={playing.trial()}
          showsBrokenRules={model.preferences().showsBrokenRules}
          drawsFreely={model.preferences().drawsFreely}
          layer={(own) => (
            <HintLayer puzzle={puzzle} hints={hints}>
              {own.children}
            </HintLayer>
          )}
          answer={answer()}
          solved={playing.standing().solved}
          now={playing.now}
          onMove={playing.move}
        />
      </Show>
      <div class="row tools">
        <HistoryButtons
          canUndo={!isLocked() && playing.canUndo()}
          canRedo={!isLocked() && playing.canRedo()}
          onUndo={playing.undo}
          onRedo={playing.redo}
        />
        <IconButton
          icon="restart"
          label="Restart"
          disabled={
            isLocked() || (isBlank(playing.marks()) && !hints.hint() && !isFinished(game()))
          }
          onClick={() => [hints.dismiss(), playing.restart()]}
        />
        <IconButton
          icon="trial"
          label="Trial marks"
          pressed={!!playing.trial()}
          disabled={isLocked() || playing.standing().solved}
          onClick={() => (playing.trial() ? playing.keepTrial() : playing.startTrial())}
        />
        <HintButton disabled={isPaused()} onClick={requestHint} />
        <button
          type="button"
          class="grow"
          aria-pressed={showsAnswer()}
          disabled={isPaused()}
          onClick={() => help.showAll(!showsAnswer())}
        >
          Show answer
        </button>
      </div>
      <HintNote hints={hints} />
      <Notices game={game()} onAllow={() => model.allowVariant(game())} />
      <Show when={playing.trial() && !isLocked()}>
        <div class="row slim" role="group" aria-label="Trial">
          <span class="grow small">New marks are on trial.</span>
          <button type="button" onClick={playing.keepTrial}>
            Keep them
          </button>
          <button type="button" onClick={playing.dropTrial}>
            Drop them
          </button>
        </div>
      </Show>
      <div
        class="row standing"
        classList={{ unseen: !!playing.trial() && verdict().tone === 'neutral' && !isLocked() }}
      >
        <Status verdict={verdict()} />
        <Show when={playing.standing().solved && !showsAnswer()}>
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
            !playing.trial()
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
function Notices(props: { game: Game; onAllow: () => void }) {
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
function Paused(props: { size: Size; onResume: () => void }) {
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
function verdictOn(playing: GameModel, model: PanelModel): Verdict {
  const { solved, broken, unfilled } = playing.standing();
  const { showsBrokenRules, drawsFreely } = model.preferences();
  const best = model.bestTimes()[bestTimeKey(playing.game()) ?? ''];
  const bestTime = best === undefined ? undefined : `Best time: ${formatTime(best)}`;
  if (solved) {
    const { helped, isReplay } = playing.game();
    const reason =
      (isReplay && 'This was a replay. Best times count only on a first try.') ||
      (helped && 'Best times count only without help.');
    const detail = playing.isRecord() ? 'A new best time.' : reason || bestTime;
    return { tone: 'good', title: `Solved in ${formatTime(playing.seconds())}`, detail };
  }
  if (playing.game().isPaused) return { tone: 'neutral', title: 'Paused' };
  if (broken[0] && showsBrokenRules) return { tone: 'warning', title: broken[0].message };
  if (unfilled) return { tone: 'warning', title: unfilled };
  if (playing.game().isUnchecked)
    return { tone: 'neutral', title: 'Checking that it has one answer…' };
  const kind = kindOf(playing.puzzle);
  const howTo =
    kind.playerPath && !drawsFreely
      ? 'Drag from the 1. Tap the line to cut it back.'
      : 'Drag to draw. Tap a grid line to cross it out.';
  return { tone: 'neutral', title: bestTime ?? howTo };
}
