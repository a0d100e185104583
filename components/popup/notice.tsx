import { Match, Show, Switch } from 'solid-js';
import type { Help } from '../help/session';
import { TermsWarning } from '../ui/legal';
import type { PopupModel } from './model';

/** Shown before the first overlay on linkedin.com, and in brief once the user has declined one. */
export function Notice(props: { model: PopupModel }) {
  const accept = (style: string) => (
    <button type="button" class={style} onClick={() => props.model.acceptNotice()}>
      Show on page
    </button>
  );
  return (
    <Switch>
      <Match when={props.model.isChoosing()}>
        <section class="note warning stack" aria-label="Before you draw on LinkedIn">
          <p>
            <TermsWarning /> Nothing is drawn on the page unless you choose so.
          </p>
          <div class="row">
            <button
              type="button"
              class="primary grow"
              onClick={() => props.model.changeSettings({ hereOnly: true })}
            >
              Show here only
            </button>
            {accept('grow')}
          </div>
        </section>
      </Match>
      <Match when={props.model.awaitsNotice()}>
        <section class="row slim" aria-label="Before you draw on LinkedIn">
          <p class="small grow">
            <TermsWarning />
          </p>
          {accept('')}
        </section>
      </Match>
    </Switch>
  );
}

/** Once the notice has been accepted, this takes the place of its button. */
export function ShowOnPage(props: { model: PopupModel; help: Help }) {
  const isOffered = () =>
    props.model.page.canShow() &&
    !props.model.awaitsNotice() &&
    !props.model.seemsMisread(props.help);
  /** A board with several answers is not drawn on until this is pressed. */
  const isAwaited = () => props.model.page.isByLook() && props.help.status() !== 'unique';
  return (
    <Show when={isOffered()}>
      <button
        type="button"
        class="grow"
        classList={{ primary: isAwaited() }}
        onClick={() => props.model.showOnPage()}
      >
        Show on page
      </button>
    </Show>
  );
}
