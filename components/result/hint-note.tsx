import { For, Show, type ParentProps } from 'solid-js';
import type { Hint } from '../../engine/doors/kinds';
import { IconButton } from '../controls';
import { Icon } from '../icons';
import { valueOf, type Query } from '../query';

/** A hint in words. The live region stays in the page, so that each new hint is announced. */
export function HintNote(props: ParentProps<{ hint: Query<Hint>; onDismiss: () => void }>) {
  const message = () =>
    props.hint.state === 'failed' ? props.hint.message : valueOf(props.hint)?.reason.message;
  return (
    <div class="hint-region" aria-live="polite">
      <Show when={message()}>
        <div
          class={`note hint-note row ${valueOf(props.hint)?.type}`}
          role="note"
          aria-label="Explanation"
        >
          <div class="grow">
            <p>{message()}</p>
            <For each={valueOf(props.hint)?.asides}>{(aside) => <p class="small">{aside}</p>}</For>
          </div>
          <IconButton icon="close" label="Dismiss" onClick={props.onDismiss} />
        </div>
        {props.children}
      </Show>
    </div>
  );
}

export function HintButton(props: { onClick: () => void; primary?: boolean }) {
  return (
    <button
      type="button"
      class="grow"
      classList={{ primary: props.primary }}
      onClick={() => props.onClick()}
    >
      <Icon name="hint" />
      Hint
    </button>
  );
}
