import { batch, createEffect, createMemo, createSignal, on, Show, untrack } from 'solid-js';
import { draftOf, formatCode, formatPuzzle, nameOf, type Game } from '../../engine/doors/kinds';
import { useApp } from '../app-state/context';
import { Screen } from '../app-state/screen';
import { UnlessMarkingCorners } from '../editor/corners';
import { createEditorHelp, Editor } from '../editor/editor';
import { createOwnBoards } from '../editor/edits';
import { createIntake, IntakeButton, IntakeProgress } from '../editor/intake';
import { RevealChoice } from '../help/help-view';
import { noteHelp } from '../help/helped';
import type { Reveal } from '../host/stores';
import { ReadingChoice } from '../kinds/reading-choice';
import { CopyButton } from '../ui/copy-button';
import { Icon } from '../ui/icons';
import { HistoryButtons } from '../ui/keys';
import { PasteButton } from './paste-button';
import { createSetterAids, SetterLayer, SetterNotes } from './setter-aids';

/** Help with the user's own board, from a picture, a paste or the editor. */
export function SolveScreen() {
  const app = useApp();
  const { host, inputProblem: problem } = app;
  const boards = createOwnBoards(app.editorBoards, { isFromSolve: true });
  const { edits } = boards;
  const kind = () => edits.draft().kind;
  /** A picture is given by someone who is stuck, so its first hint needs no further press. */
  const [awaitsHint, setAwaitsHint] = createSignal(false);
  const intake = createIntake({
    host,
    problem,
    kind,
    onReading: (reading) =>
      batch(() => [aids.hide(), boards.open(reading), setAwaitsHint(reading.source === 'picture')]),
    onMany: app.intake.paste,
    intercept: app.intake.openIfResult,
  });
  const help = createEditorHelp(host, edits, () => app.preferences().reveal);
  const aids = createSetterAids(host, help);

  // A picture that was shared, or given on another screen, is brought here.
  createEffect(
    on(app.picture, (picture) => {
      if (!picture) return;
      app.setPicture(undefined);
      intake.takeFile(picture);
    }),
  );
  createEffect(() => {
    if (!awaitsHint() || edits.reading().doubts || help.answer().length === 0) return;
    setAwaitsHint(false);
    untrack(() => help.reveal() === 'hints' && !help.isSolved() && help.hints.request());
  });
  createEffect(on(edits.reading, problem.clear, { defer: true }));

  /** A board that was read is there for its hints, so the controls that change it wait until they are asked for. */
  const isRead = () =>
    ['picture', 'text'].includes(edits.reading().source) && !edits.reading().doubts;
  const [isEditing, setEditing] = createSignal(false);
  const isFolded = createMemo(() => isRead() && !!help.puzzle() && !isEditing());
  createEffect(on(isRead, (read) => !read && setEditing(false)));

  function startFrom({ puzzle }: Game) {
    boards.open({ draft: draftOf(puzzle), source: 'game' });
    // Even the verdict on a changed board would help with the game.
    noteHelp(host, puzzle).catch(problem.report);
  }

  function choose(reveal: Reveal) {
    app.prefer({ reveal });
    help.showAll(false);
    const reading = edits.reading();
    if (reading.source === 'game') edits.replace({ ...reading, source: 'hand' });
  }

  return (
    <Screen title="Solve" subtitle="Hints for a puzzle you are stuck on" class="stage solve">
      <div class="row wraps ways-in">
        <IntakeButton
          intake={intake}
          label="Picture or file"
          isMain={!edits.draft().clues.some(Boolean)}
        />
        <PasteButton intake={intake} reading={edits.reading()} />
      </div>
      <IntakeProgress intake={intake} />
      <UnlessMarkingCorners intake={intake}>
        <Show when={isFolded()}>
          <div class="row slim as-read">
            <h2 class="grow">{nameOf(edits.draft())}</h2>
            <HistoryButtons
              canUndo={edits.canUndo()}
              canRedo={edits.canRedo()}
              onUndo={edits.undo}
              onRedo={edits.redo}
            />
            <button type="button" class="quiet" onClick={() => setEditing(true)}>
              <Icon name="edit" />
              Edit
            </button>
          </div>
        </Show>
        <Editor
          edits={edits}
          help={help}
          layer={<SetterLayer aids={aids} draft={edits.draft()} />}
          isFolded={isFolded()}
          settings={app.settings()}
          onSettings={app.changeSettings}
          onKind={boards.setKind}
          onRefuse={problem.report}
        />
        <Show when={!edits.reading().doubts && help.puzzle()}>
          {(puzzle) => (
            <div class="row wraps quiet-row">
              <button
                type="button"
                class="grow"
                onClick={() => app.take(puzzle(), edits.reading().marks)}
              >
                <Icon name="play" />
                Play it
              </button>
              <CopyButton label="Copy board" text={() => formatPuzzle(puzzle())} />
              <CopyButton label="Copy code" text={() => formatCode(puzzle())} />
            </div>
          )}
        </Show>
        <Show when={help.puzzle()}>
          <details>
            <summary>How much to show</summary>
            <RevealChoice kind={kind()} value={help.reveal()} onChange={choose} />
          </details>
        </Show>
        <details
          class="setting"
          onToggle={({ currentTarget }) => currentTarget.open || aids.hide()}
        >
          <summary>For setters</summary>
          <div class="stack">
            <SetterNotes aids={aids} help={help} />
            <Show when={app.latestGame()}>
              {(game) => (
                <button type="button" onClick={() => startFrom(game())}>
                  Start from the puzzle in play (counts as help)
                </button>
              )}
            </Show>
          </div>
        </details>
      </UnlessMarkingCorners>
      <ReadingChoice pasting={intake.pasting} />
    </Screen>
  );
}
