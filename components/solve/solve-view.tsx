import { createEffect, on, Show, untrack } from 'solid-js';
import { draftOf, type Game } from '../../engine/doors/kinds';
import { UnlessMarkingCorners } from '../editor/corners';
import { Editor, revealFor } from '../editor/editor';
import { createOwnBoards } from '../editor/edits';
import { createIntake, IntakeButton, IntakeProgress } from '../editor/intake';
import { RevealChoice } from '../help/help-view';
import { noteHelp } from '../help/helped';
import type { Reveal } from '../host/stores';
import { CopyPuzzle } from '../kinds/copy-puzzle';
import { ReadingChoice } from '../kinds/reading-choice';
import type { PanelModel } from '../panel-state/model';
import { Screen } from '../panel-state/screen';

/** The editor, in the panel. */
export function SolveView(props: { model: PanelModel }) {
  const model = untrack(() => props.model);
  const { host, problem } = model;
  const boards = createOwnBoards(model.editorBoards);
  boards.setKind(untrack(model.kind));
  const kind = () => boards.edits.draft().kind;
  const intake = createIntake({ host, problem, kind, onReading: boards.open });

  // A picture that was pasted on another screen is brought here.
  createEffect(() => {
    const picture = model.picture();
    if (picture) untrack(() => [model.setPicture(undefined), intake.takeFile(picture)]);
  });
  createEffect(on(boards.edits.reading, problem.clear, { defer: true }));

  function startFrom({ puzzle }: Game) {
    boards.open({ draft: draftOf(puzzle), source: 'game' });
    // Even the verdict on a changed board would help with the game.
    noteHelp(host, puzzle).catch(problem.report);
  }

  function choose(reveal: Reveal) {
    model.changeSettings({ reveal });
    const reading = boards.edits.reading();
    if (reading.source === 'game') boards.edits.replace({ ...reading, source: 'hand' });
  }

  return (
    <Screen title="Your own puzzle" model={model} beside={<IntakeButton intake={intake} />}>
      <IntakeProgress intake={intake} />
      <UnlessMarkingCorners intake={intake}>
        <RevealChoice
          kind={kind()}
          value={revealFor(boards.edits.reading(), model.settings())}
          onChange={choose}
        />
        <Editor
          host={host}
          edits={boards.edits}
          settings={model.settings()}
          onSettings={model.changeSettings}
          onKind={boards.setKind}
          onRefuse={problem.report}
          actions={(help) => (
            <>
              <CopyPuzzle label="Copy board" puzzle={help.puzzle()!} />
              <button
                type="button"
                class="grow"
                onClick={() => model.take(help.puzzle()!, boards.edits.reading().marks)}
              >
                Play it
              </button>
            </>
          )}
        />
        <Show when={model.game()}>
          {(game) => (
            <p class="row small">
              <button type="button" class="quiet" onClick={() => startFrom(game())}>
                Start from the puzzle in play
              </button>
              <span class="grow">It counts as help.</span>
            </p>
          )}
        </Show>
      </UnlessMarkingCorners>
      <ReadingChoice pasting={intake.pasting} />
    </Screen>
  );
}
