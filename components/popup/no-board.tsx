import { Match, Show, Switch } from 'solid-js';
import { IconButton } from '../ui/controls';
import { CopyButton } from '../ui/copy-button';
import type { PopupModel } from './model';

export function ReadTabButton(props: { model: PopupModel }) {
  return (
    <button type="button" class="grow" onClick={() => props.model.readVisibleTab()}>
      Read the visible tab
    </button>
  );
}

/** What can be done when the page gave no board. */
export function NoBoard(props: { model: PopupModel }) {
  const page = () => props.model.page;

  return (
    <Switch
      fallback={
        <div class="row slim">
          <span class="small grow">
            {page().hasSquareCanvas()
              ? props.model.intake.isReading()
                ? 'Reading the tab…'
                : 'No board seen. Is it all in view?'
              : (page().whyNoBoard() ?? 'No board on this page.')}
          </span>
          <ReadTabButton model={props.model} />
          <IconButton
            icon="tab"
            label="Open the editor in a tab"
            onClick={() => props.model.openEditorInTab()}
          />
        </div>
      }
    >
      <Match when={page().progress() === 'blocked'}>
        <p class="note warning slim" role="alert">
          The page is not answering. If it is showing a dialog, close that and click again.
        </p>
      </Match>
      <Match when={page().expectsBoard()}>
        <div class="note warning stack unread">
          <p role="alert">
            {page().doubt()?.message ??
              'No board was found here. If the game has started, the page may have changed.'}
          </p>
          <div class="row wraps slim">
            <Show when={page().doubt()?.code === 'covered'}>
              <button type="button" class="primary grow" onClick={() => props.model.drawAnyway()}>
                Draw anyway
              </button>
            </Show>
            <Show when={page().reading()}>
              <button type="button" class="grow" onClick={() => props.model.setView('correcting')}>
                Complete it by hand
              </button>
            </Show>
            <ReadTabButton model={props.model} />
            <CopyButton label="Copy report" text={page().describeStructure} />
          </div>
        </div>
        <h2 class="small">Your own board, not the page’s</h2>
      </Match>
    </Switch>
  );
}
