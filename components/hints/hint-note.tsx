import { For, Show } from 'solid-js';
import { IconButton } from '../ui/controls';
import { Icon } from '../ui/icons';
import type { Hints } from './hints';

/** A hint in words. The live region stays in the page, so that each new hint is announced. */
export function HintNote(props: { hints: Hints; onSkip?: () => void }) {
  const hint = () => props.hints.shown();
  function message() {
    const query = props.hints.query();
    return query.state === 'failed' ? query.message : hint()?.reason.message;
  }
  function skipAhead() {
    props.onSkip?.();
    props.hints.skipAhead();
  }
  return (
    <div class="hint-region" aria-live="polite">
      <Show when={message()}>
        <div class={`note hint-note row ${hint()?.type}`} role="note" aria-label="Explanation">
          <div class="grow">
            <p>{message()}</p>
            <For each={hint()?.asides}>{(aside) => <p class="small">{aside}</p>}</For>
          </div>
          <IconButton icon="close" label="Dismiss" onClick={props.hints.dismiss} />
        </div>
        <Show when={props.hints.isElsewhere()}>
          <button type="button" class="quiet" onClick={skipAhead}>
            Skip to my next move
          </button>
        </Show>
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
