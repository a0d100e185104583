import { Show, untrack } from 'solid-js';
import { createEditorHelp, Editor } from '../editor/editor';
import type { Edits } from '../editor/edits';
import { CopyPuzzle } from '../kinds/copy-puzzle';
import { CopyButton } from '../ui/copy-button';
import type { PopupModel } from './model';
import { NoBoard, ReadTabButton } from './no-board';
import { Notice, ShowOnPage } from './notice';
import { PlayButton } from './page-view';

const editorOf = (model: PopupModel, edits: Edits) => ({
  edits,
  help: createEditorHelp(model.host, edits, () =>
    edits.reading().isFromSolve ? 'hints' : model.helpSettings().reveal,
  ),
  onSettings: model.changeSettings,
  onRefuse: model.problem.report,
});

/** The user's own board, in the editor. */
export function EditorView(props: { model: PopupModel }) {
  const editor = untrack(() => editorOf(props.model, props.model.boards.edits));
  const { edits, help } = editor;
  return (
    <>
      <Show when={!props.model.isInTab && !props.model.pagePuzzle() && !edits.reading().doubts}>
        <NoBoard model={props.model} />
      </Show>
      <Editor {...editor} settings={props.model.helpSettings()} onKind={props.model.boards.setKind}>
        <CopyPuzzle label="Copy board" puzzle={help.puzzle()!} />
        <PlayButton model={props.model} help={help} marks={edits.reading().marks} />
      </Editor>
    </>
  );
}

/** The page's board, in the editor. */
export function CorrectingView(props: { model: PopupModel }) {
  const correction = () => props.model.correction;
  const editor = untrack(() => editorOf(props.model, correction().edits));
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
        {...editor}
        settings={props.model.helpSettings()}
        onConfirmed={props.model.showPageBoard}
      >
        <Show
          when={correction().fitsPage()}
          fallback={<CopyPuzzle label="Copy board" puzzle={editor.help.puzzle()!} />}
        >
          <ShowOnPage model={props.model} help={editor.help} />
        </Show>
      </Editor>
    </>
  );
}
