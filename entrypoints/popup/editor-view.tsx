import { Show } from 'solid-js';
import { CopyButton } from '../../components/controls';
import { Editor, promptFor } from '../../components/editor/editor';
import { verdictOnReview } from '../../components/editor/review';
import { Result } from '../../components/result/result';
import { RouteLayer } from '../../components/result/route-layer';
import { verdictOf } from '../../components/result/verdict';
import { createWalkthrough } from '../../components/result/walkthrough';
import { puzzleOf } from '../../engine/doors/daily';
import { formatPuzzle } from '../../engine/doors/kinds';
import { ask } from '../../platform/engine-client';
import { isInTab, type PopupModel } from './model';
import { NoBoard } from './no-board';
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

  function verdict() {
    const review = props.model.review();
    if (review) return verdictOnReview(review);
    return walkthrough.puzzle() ? verdictOf(walkthrough.answer(), 'typed') : promptFor(draft());
  }

  return (
    <>
      <Show
        when={!isInTab && !props.model.pagePuzzle() && !isCorrecting() && !props.model.review()}
      >
        <NoBoard model={props.model} />
      </Show>
      <Show when={isCorrecting() && !props.model.review()}>
        <p class="small">
          {props.model.correction.fitsPage()
            ? 'You are correcting the page’s board. Your own is kept.'
            : 'This is not the size of the page’s board, so it cannot be drawn there.'}
        </p>
        <Notice model={props.model} />
      </Show>
      <Editor
        history={props.model.history()}
        onChange={props.model.setHistory}
        onRefuse={props.model.problem.report}
        review={props.model.review()}
      >
        <Show when={walkthrough.puzzle()}>
          {(puzzle) => <RouteLayer puzzle={puzzle()} walkthrough={walkthrough} />}
        </Show>
      </Editor>
      <Result
        walkthrough={walkthrough}
        verdict={verdict()}
        onFix={props.model.edit}
        foldFixes={walkthrough.paths().length > 1 || !!props.model.review()}
      >
        <Show when={props.model.review()}>
          <button type="button" class="primary grow" onClick={() => props.model.confirmReview()}>
            It matches
          </button>
        </Show>
        <Show when={!props.model.review() && walkthrough.puzzle()}>
          {(puzzle) => (
            <Show
              when={isCorrecting() && props.model.correction.fitsPage()}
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
