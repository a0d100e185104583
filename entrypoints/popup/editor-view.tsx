import { Show } from 'solid-js';
import { CopyButton } from '../../components/controls';
import { Editor, promptFor } from '../../components/editor/editor';
import { Result } from '../../components/result/result';
import { RouteLayer } from '../../components/result/route-layer';
import { verdictOf } from '../../components/result/verdict';
import { createWalkthrough } from '../../components/result/walkthrough';
import { formatPuzzle } from '../../engine/text/format';
import { puzzleOf } from '../../engine/zip/draft';
import { ask } from '../../platform/engine-client';
import type { PopupModel } from './model';
import { Notice, ShowOnPage } from './notice';

/** A board in the editor, solved as it is entered: the user's own, or a correction of the page's. */
export function EditorView(props: { model: PopupModel }) {
  const draft = () => props.model.history().present;
  const isCorrecting = () => props.model.view() === 'correcting';
  const walkthrough = createWalkthrough({
    puzzle: () => puzzleOf(draft()),
    reveal: () => props.model.settings().reveal,
    ask,
  });
  const fitsPage = () =>
    draft().rows === props.model.read().draft?.rows &&
    draft().cols === props.model.read().draft?.cols;

  return (
    <>
      <Show when={!isCorrecting() && !props.model.pagePuzzle() && props.model.read().doubt}>
        <div class="note warning stack">
          <p role="alert">{props.model.read().doubt}</p>
          <Show when={props.model.read().draft}>
            <button type="button" onClick={() => props.model.setView('correcting')}>
              Complete it by hand
            </button>
          </Show>
        </div>
      </Show>
      <Show when={isCorrecting()}>
        <p class="small">
          {fitsPage()
            ? 'You are correcting the page’s board. Your own is kept.'
            : 'This is not the size of the page’s board, so it cannot be drawn there.'}
        </p>
        <Notice model={props.model} />
      </Show>
      <Editor
        history={props.model.history()}
        onChange={props.model.setHistory}
        onRefuse={props.model.setProblem}
        maxHeight="var(--board-height)"
      >
        <Show when={walkthrough.puzzle()}>
          {(puzzle) => <RouteLayer puzzle={puzzle()} walkthrough={walkthrough} />}
        </Show>
      </Editor>
      <Result
        walkthrough={walkthrough}
        verdict={
          walkthrough.puzzle() ? verdictOf(walkthrough.answer(), 'typed') : promptFor(draft())
        }
        onFix={props.model.edit}
        foldFixes={walkthrough.paths().length > 1}
      >
        <Show when={walkthrough.puzzle()}>
          {(puzzle) => (
            <Show
              when={isCorrecting() && fitsPage()}
              fallback={<CopyButton label="Copy board" text={() => formatPuzzle(puzzle())} />}
            >
              <ShowOnPage model={props.model} />
            </Show>
          )}
        </Show>
      </Result>
    </>
  );
}
