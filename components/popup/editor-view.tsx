import { Show } from 'solid-js';
import { Editor } from '../editor/editor';
import { CopyPuzzle } from '../kinds/copy-puzzle';
import { CopyButton } from '../ui/copy-button';
import type { PopupModel } from './model';
import { NoBoard, ReadTabButton } from './no-board';
import { Notice, ShowOnPage } from './notice';
import { PlayButton } from './page-view';

const editorProps = (model: PopupModel) => ({
  host: model.host,
  onSettings: model.changeSettings,
  onRefuse: model.problem.report,
});

/** The user's own board, in the editor. */
export function EditorView(props: { model: PopupModel }) {
  const edits = () => props.model.boards.edits;
  return (
    <>
      <Show when={!props.model.isInTab && !props.model.pagePuzzle() && !edits().reading().doubts}>
        <NoBoard model={props.model} />
      </Show>
      <Editor
        {...editorProps(props.model)}
        edits={edits()}
        settings={props.model.helpSettings()}
        onKind={props.model.boards.setKind}
        actions={(help) => (
          <>
            <CopyPuzzle label="Copy board" puzzle={help.puzzle()!} />
            <PlayButton model={props.model} help={help} marks={edits().reading().marks} />
          </>
        )}
      />
    </>
  );
}

/** The page's board, in the editor. */
export function CorrectingView(props: { model: PopupModel }) {
  const correction = () => props.model.correction;
  return (
    <>
      <Show when={!props.model.isPageDoubted()}>
        <p class="small">
          <Show when={!correction().isChanged()}>{props.model.page.doubt()?.message} </Show>
          {correction().fitsPage()
            ? 'You are correcting the page’s board. Your own is kept.'
            : 'This is not the size of the page’s board, so it cannot be drawn there.'}
        </p>
        <Show when={props.model.page.isByLook() && !correction().isChanged()}>
          <div class="row slim">
            <ReadTabButton model={props.model} />
            <CopyButton label="Copy report" text={props.model.page.describeStructure} />
          </div>
        </Show>
        <Notice model={props.model} />
      </Show>
      <Editor
        {...editorProps(props.model)}
        edits={correction().edits}
        settings={props.model.helpSettings()}
        onConfirmed={props.model.showPageBoard}
        actions={(help) => (
          <Show
            when={correction().fitsPage()}
            fallback={<CopyPuzzle label="Copy board" puzzle={help.puzzle()!} />}
          >
            <ShowOnPage model={props.model} help={help} />
          </Show>
        )}
      />
    </>
  );
}
