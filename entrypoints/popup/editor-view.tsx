import { Show } from 'solid-js';
import { Editor, promptFor } from '../../components/editor/editor';
import type { History } from '../../components/history';
import { RouteControls } from '../../components/result/route-controls';
import { RouteLayer } from '../../components/result/route-layer';
import { Status, verdictOf } from '../../components/result/verdict';
import { createWalkthrough } from '../../components/result/walkthrough';
import { puzzleOf, type Draft } from '../../engine/zip/draft';
import { ask } from '../../platform/engine-client';

interface EditorViewProps {
  history: History<Draft>;
  onChange: (history: History<Draft>) => void;
  onRefuse: (message: string) => void;
}

/** The user's own board, solved as it is entered. */
export function EditorView(props: EditorViewProps) {
  const draft = () => props.history.present;
  const walkthrough = createWalkthrough({
    puzzle: () => puzzleOf(draft()),
    ask,
    replays: () => false,
  });
  return (
    <>
      <Editor {...props} maxHeight="250px">
        <Show when={walkthrough.puzzle()}>
          {(puzzle) => <RouteLayer puzzle={puzzle()} walkthrough={walkthrough} />}
        </Show>
      </Editor>
      <Status
        verdict={
          walkthrough.puzzle() ? verdictOf(walkthrough.answer(), 'typed') : promptFor(draft())
        }
      />
      <RouteControls walkthrough={walkthrough} />
    </>
  );
}
