import { Show } from 'solid-js';
import { IconButton } from '../ui/controls';
import { CopyButton } from '../ui/copy-button';
import type { PopupModel } from './model';

/** What can be done when the page's markup gave no board. */
export function NoBoard(props: { model: PopupModel }) {
  const page = () => props.model.page;
  const readTab = () => (
    <button type="button" class="grow" onClick={() => props.model.readVisibleTab()}>
      Read the visible tab
    </button>
  );
  return (
    <Show
      when={page().expectsBoard()}
      fallback={
        <div class="row slim">
          <span class="small grow">No board on this page.</span>
          {readTab()}
          <IconButton
            icon="tab"
            label="Open the editor in a tab"
            onClick={() => props.model.openEditorInTab()}
          />
        </div>
      }
    >
      <div class="note warning stack">
        <p role="alert">
          {page().read().doubt ??
            'No board was found here. If the game has started, the page may have changed.'}
        </p>
        <div class="row wraps slim">
          <Show when={page().read().isCovered}>
            <button type="button" class="primary grow" onClick={() => props.model.drawAnyway()}>
              Draw anyway
            </button>
          </Show>
          {readTab()}
          <Show when={page().read().draft}>
            <button type="button" class="grow" onClick={() => props.model.setView('correcting')}>
              Complete it by hand
            </button>
          </Show>
          <CopyButton label="Copy report" text={page().describeStructure} />
        </div>
        <p class="small">The report is for a bug report. It holds only the board’s structure.</p>
      </div>
      <h2 class="small">Your own board, not the page’s</h2>
    </Show>
  );
}
