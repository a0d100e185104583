import { Show, untrack } from 'solid-js';
import { closeGaps, puzzleOf } from '../../engine/doors/daily';
import { formatPuzzle } from '../../engine/doors/kinds';
import { verdictOnDoubts } from '../editor/doubts';
import { Editor, promptFor } from '../editor/editor';
import { createSolutionModel } from '../help/session';
import { SolutionLayer } from '../help/help-layer';
import { SolutionView } from '../help/help-view';
import { verdictOf } from '../help/verdict';
import { CopyButton } from '../ui/copy-button';
import type { PopupModel } from './model';
import { NoBoard, ReadTabButton } from './no-board';
import { Notice, ShowOnPage } from './notice';
import { PlayButton } from './play-button';

/** A board in the editor, solved as it is entered: the user's own, or a correction of the page's. */
export function EditorView(props: { model: PopupModel }) {
  const draft = () => props.model.history().present;
  const isCorrecting = () => props.model.view() === 'correcting';
  const solution = createSolutionModel({
    ...untrack(() => props.model.solutionOptions),
    puzzle: () => puzzleOf(draft()),
  });

  function verdict() {
    const doubted = props.model.doubted();
    if (doubted) return verdictOnDoubts(doubted);
    return solution.puzzle() ? verdictOf(solution, 'typed') : promptFor(draft());
  }

  return (
    <>
      <Show
        when={
          !props.model.isInTab &&
          !props.model.pagePuzzle() &&
          !isCorrecting() &&
          !props.model.doubted()
        }
      >
        <NoBoard model={props.model} />
      </Show>
      <Show when={isCorrecting() && !props.model.doubted()}>
        <p class="small">
          <Show when={!props.model.correction.isChanged()}>
            {props.model.page.doubt()?.message}{' '}
          </Show>
          {props.model.correction.fitsPage()
            ? 'You are correcting the page’s board. Your own is kept.'
            : 'This is not the size of the page’s board, so it cannot be drawn there.'}
        </p>
        <Show when={props.model.page.isByLook() && !props.model.correction.isChanged()}>
          <div class="row slim">
            <ReadTabButton model={props.model} />
            <CopyButton label="Copy report" text={props.model.page.describeStructure} />
          </div>
        </Show>
        <Notice model={props.model} />
      </Show>
      <Editor
        history={props.model.history()}
        onChange={props.model.setHistory}
        onRefuse={props.model.problem.report}
        doubted={props.model.doubted()}
      >
        <Show when={solution.puzzle()}>
          {(puzzle) => <SolutionLayer puzzle={puzzle()} solution={solution} />}
        </Show>
      </Editor>
      <SolutionView
        solution={solution}
        verdict={verdict()}
        onFix={props.model.edit}
        foldFixes={solution.paths().length > 1 || !!props.model.doubted()}
      >
        <Show when={props.model.doubted()}>
          <button type="button" class="primary grow" onClick={() => props.model.confirmReading()}>
            It matches
          </button>
        </Show>
        <Show when={draft().numbers.includes(null)}>
          <button type="button" class="grow" onClick={() => props.model.edit(closeGaps(draft()))}>
            Close the gap
          </button>
        </Show>
        <Show when={solution.path().length < (solution.paths()[0]?.length ?? 0)}>
          <button type="button" class="grow" onClick={() => solution.showAll()}>
            Show whole path
          </button>
        </Show>
        <Show when={!props.model.doubted() && solution.puzzle()}>
          {(puzzle) => (
            <Show
              when={isCorrecting() && props.model.correction.fitsPage()}
              fallback={<CopyButton label="Copy board" text={() => formatPuzzle(puzzle())} />}
            >
              <ShowOnPage model={props.model} solution={solution} />
            </Show>
          )}
        </Show>
        <Show when={!props.model.doubted() && !isCorrecting()}>
          <PlayButton model={props.model} solution={solution} />
        </Show>
      </SolutionView>
    </>
  );
}
