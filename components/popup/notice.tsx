import { Show, type ParentProps } from 'solid-js';
import { TermsWarning } from '../ui/legal';
import type { PopupModel } from './model';

/** Shown before the first overlay on linkedin.com. Children are the other way to go on. */
export function Notice(props: ParentProps<{ model: PopupModel }>) {
  return (
    <Show when={props.model.awaitsNotice()}>
      <section class="note warning stack" aria-label="Before you draw on LinkedIn">
        <p>
          <TermsWarning /> Nothing is drawn on the page unless you choose so.
        </p>
        <div class="row">
          {props.children}
          <button type="button" class="primary grow" onClick={() => props.model.acceptNotice()}>
            Show on page
          </button>
        </div>
      </section>
    </Show>
  );
}

/** Once the notice has been accepted, this takes the place of its button. */
export function ShowOnPage(props: { model: PopupModel }) {
  return (
    <Show when={props.model.page.canShow() && !props.model.awaitsNotice()}>
      <button type="button" class="grow" onClick={() => props.model.showOnPage()}>
        Show on page
      </button>
    </Show>
  );
}
