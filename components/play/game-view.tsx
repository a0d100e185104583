import { makeEventListener } from '@solid-primitives/event-listener';
import { createEffect, createMemo, createSignal, on, Show, untrack } from 'solid-js';
import { isBlank, type Size } from '../../engine/doors/core';
import { formatVariant, kindOf, statusOf, variantOf, type Game } from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import { paths } from '../app-state/paths';
import { Screen } from '../app-state/screen';
import { Board } from '../board/board';
import { createHelp } from '../help/session';
import { HintLayer } from '../hints/hint-layer';
import { HintButton, HintNote } from '../hints/hint-note';
import { viewOf } from '../kinds/views';
import { isFinished } from '../library-state/games';
import { titleOf } from '../library-state/title';
import { Keys, Player, PlayFrame } from '../player/player';
import { formatTime } from '../state/clock';
import { Checkbox, IconButton, Status, type Verdict } from '../ui/controls';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icons';
import { HistoryButtons } from '../ui/keys';
import { Finish } from './finish';
import { createGameModel } from './model';
import { createResult } from './result';
import { ShareDialog } from './share';

/** With more columns than this, a phone's cells are narrower than a finger. */
const ROOMY_COLUMNS = 9;

/** One game: its board, clock and controls. */
export function GameView(props: { id: string }) {
  const app = useApp();
  const playing = createGameModel(
    app,
    untrack(() => props.id),
  );
  const { puzzle, game } = playing;
  const isPaused = createMemo(() => !!game().isPaused);
  const isSolved = createMemo(() => playing.standing().solved);
  const help = createHelp({
    host: app.host,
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
  const result = createResult(app, game);
  const [isSharing, setSharing] = createSignal(false);
  const [isConfirmingAnswer, setConfirmingAnswer] = createSignal(false);
  const isOnePath = () => !!kindOf(puzzle).playerPath && !app.preferences().drawsFreely;

  createEffect(on(help.isHelped, (isHelped) => isHelped && playing.markHelped()));
  createEffect(on(hints.given, (hint) => hint && playing.logHelp('hint', hint)));
  createEffect(on(answer, (lines) => lines && playing.logHelp('answer')));
  createEffect(on(isPaused, (paused) => paused && help.showAll(false)));
  createEffect(on(isSolved, (solved) => solved && help.showAll(false)));

  makeEventListener(document, 'keydown', ({ key }) => key === 'Escape' && hints.dismiss());

  function restart() {
    hints.dismiss();
    playing.restart();
    // The button that was pressed is now disabled.
    document
      .querySelector<HTMLElement>('.cell-grid [tabindex="0"]')
      ?.focus({ preventScroll: true });
  }

  /** A stray tap on a row of small buttons must not spoil a game, as no Undo can mend that. */
  function toggleAnswer() {
    if (showsAnswer() || game().helped || isFinished(game())) help.showAll(!showsAnswer());
    else setConfirmingAnswer(true);
  }

  function requestHint() {
    if (showsAnswer()) help.showAll(false);
    hints.request();
  }

  /** The line under the board. */
  function verdict(): Verdict {
    const { broken, unfilled } = playing.standing();
    const neutral = (title: string): Verdict => ({ tone: 'neutral', title });
    if (isSolved())
      return {
        tone: 'good',
        title: `Solved in ${formatTime(playing.seconds())}`,
        detail: result.comparison(),
      };
    if (answer()) return neutral('This is the answer. Press Answer again for your own work.');
    if (showsAnswer())
      return neutral(help.status() || help.failure() ? 'No answer was found.' : 'Solving…');
    if (isPaused()) return neutral('Paused');
    if (playing.wasCutOff())
      return {
        tone: 'warning',
        title: 'The app was closed during your last stroke. All before it is here.',
      };
    if (broken[0] && app.preferences().showsBrokenRules)
      return { tone: 'warning', title: broken[0].message };
    if (unfilled) return { tone: 'warning', title: unfilled };
    if (game().isUnchecked) return neutral('Checking that it has one answer…');
    if (!isOnePath()) return neutral('Drag to draw. Tap a grid line to cross it out.');
    return neutral(
      playing.marks().lines.length > 0
        ? 'Drag on from the end. Tap the line to cut it back.'
        : 'Drag from the 1, through the numbers in order.',
    );
  }

  return (
    <Screen
      title={titleOf(game(), app.dailies.today())}
      class="stage game"
      subtitle={
        <>
          <span role="timer" aria-label="Time">
            {formatTime(playing.seconds())}
          </span>
          {game().timeToBeat !== undefined && ` · ${formatTime(game().timeToBeat!)} to beat`}
          {game().isReplay && ' · replay'}
        </>
      }
      buttons={
        <Show when={!isSolved()}>
          <IconButton
            icon={isPaused() ? 'play' : 'pause'}
            label="Pause"
            pressed={isPaused()}
            disabled={isFinished(game())}
            onClick={() => playing.setPaused(!isPaused())}
          />
          <IconButton icon="share" label="Share" onClick={() => setSharing(true)} />
        </Show>
      }
    >
      <Show
        when={!isPaused()}
        fallback={<Paused size={puzzle} onResume={() => playing.setPaused(false)} />}
      >
        <Player
          puzzle={puzzle}
          marks={playing.marks()}
          trial={playing.trial()}
          showsBrokenRules={app.preferences().showsBrokenRules}
          drawsFreely={app.preferences().drawsFreely}
          coloursPieces={app.preferences().coloursPieces}
          layer={(own) => (
            <HintLayer puzzle={puzzle} hints={hints}>
              {own.children}
            </HintLayer>
          )}
          answer={answer()}
          solved={isSolved()}
          takesFocus
          now={playing.startAndReadClock}
          onStroke={playing.noteStroke}
          onMove={playing.move}
        />
      </Show>
      <div class="side stack">
        <Show when={!isSolved()}>
          <div class="row tools">
            <HistoryButtons
              isCaptioned
              canUndo={!isLocked() && playing.canUndo()}
              canRedo={!isLocked() && playing.canRedo()}
              onUndo={playing.undo}
              onRedo={playing.redo}
            />
            <IconButton
              icon="restart"
              label="Restart"
              caption="Restart"
              disabled={
                isLocked() || (isBlank(playing.marks()) && !hints.hint() && !isFinished(game()))
              }
              onClick={restart}
            />
            <IconButton
              icon="eye"
              label="Show answer"
              caption="Answer"
              pressed={showsAnswer()}
              disabled={isPaused()}
              onClick={toggleAnswer}
            />
            <IconButton
              icon="trial"
              label="Trial marks"
              caption="Trial"
              pressed={!!playing.trial()}
              disabled={isLocked()}
              onClick={() => (playing.trial() ? playing.keepTrial() : playing.startTrial())}
            />
            <HintButton disabled={isPaused()} onClick={requestHint} />
          </div>
        </Show>
        <HintNote hints={hints} />
        <Notices game={game()} onAllow={() => app.allowVariant(game())} />
        <Show when={playing.trial() && !isLocked()}>
          <div class="note row slim" role="group" aria-label="Trial">
            <span class="grow">New marks are on trial.</span>
            <button type="button" onClick={playing.keepTrial}>
              Keep them
            </button>
            <button type="button" onClick={playing.dropTrial}>
              Drop them
            </button>
          </div>
        </Show>
        <div class="standing stack" classList={{ finish: isSolved() }}>
          <Status verdict={verdict()} />
          <Show when={isSolved()}>
            <Finish game={game()} result={result} onShare={() => setSharing(true)} />
          </Show>
        </div>
        <Show when={!isSolved() && !isLocked()}>
          <div class="guidance stack small">
            <Keys isOnePath={isOnePath()} />
            <Show when={puzzle.cols > ROOMY_COLUMNS}>
              <p class="touch-only">Pinch to zoom, and move the board with two fingers.</p>
            </Show>
            <div class="row wraps">
              <Show when={!variantOf(puzzle)}>
                <a class="grow" href={`#${paths.rules(puzzle.kind)}`}>
                  How to play
                </a>
              </Show>
              <Show when={viewOf(puzzle).piecesOf}>
                <Checkbox
                  label="Colour each piece"
                  checked={app.preferences().coloursPieces}
                  onChange={(coloursPieces) => app.prefer({ coloursPieces })}
                />
              </Show>
            </div>
          </div>
        </Show>
      </div>
      <Show when={isSharing()}>
        <ShareDialog game={game()} result={result} onClose={() => setSharing(false)} />
      </Show>
      <Show when={isConfirmingAnswer()}>
        <Dialog title="Show the answer?" onClose={() => setConfirmingAnswer(false)}>
          <p>Your work is kept, but this game will set no best time.</p>
          <form method="dialog" class="row">
            <button class="grow primary" autofocus>
              Keep playing
            </button>
            <button class="grow" onClick={() => help.showAll(true)}>
              Show it
            </button>
          </form>
        </Dialog>
      </Show>
    </Screen>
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
