import { createSignal, onCleanup, onMount, Show } from 'solid-js';
import { IconButton } from './controls';
import { Icon } from './icons';

const CONFIRMATION_MS = 2000;

/** Keeps its name while it confirms, so that it can still be found by it. */
export function CopyButton(props: {
  label: string;
  /** Shown in place of the label and its icon, beside another copy button. */
  short?: string;
  primary?: boolean;
  text: () => string | Promise<string>;
}) {
  const [outcome, setOutcome] = createSignal<'Copied' | 'Could not copy'>();
  const [refused, setRefused] = createSignal<string>();
  let button!: HTMLButtonElement;
  let timer: ReturnType<typeof setTimeout> | undefined;
  onCleanup(() => clearTimeout(timer));

  async function copy() {
    let text: string | undefined;
    setRefused(undefined);
    try {
      text = await props.text();
      // A page's Permissions-Policy can refuse this, and a page on plain HTTP has no clipboard.
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      setRefused(text);
      setOutcome(text ? undefined : 'Could not copy');
    }
    clearTimeout(timer);
    timer = setTimeout(() => setOutcome(undefined), CONFIRMATION_MS);
  }

  function dismiss() {
    setRefused(undefined);
    button.focus();
  }

  return (
    <>
      <button
        type="button"
        classList={{ quiet: !!props.short, grow: !props.short, primary: props.primary }}
        aria-label={props.label}
        title={props.short && props.label}
        onClick={copy}
        ref={button}
      >
        <Show when={!props.short}>
          <Icon name={outcome() === 'Copied' ? 'check' : 'copy'} />
        </Show>
        <span aria-live="polite">{outcome() ?? props.short ?? props.label}</span>
      </button>
      <Show when={refused()}>{(text) => <CopyByHand text={text()} onDismiss={dismiss} />}</Show>
    </>
  );
}

function CopyByHand(props: { text: string; onDismiss: () => void }) {
  let field!: HTMLTextAreaElement;
  onMount(() => {
    field.focus();
    field.select();
  });
  return (
    <div class="copy-by-hand note warning">
      <p role="alert">The clipboard is blocked here. Press Ctrl+C or ⌘C to copy this.</p>
      <IconButton icon="close" label="Hide the text" onClick={props.onDismiss} />
      <textarea readOnly rows={3} aria-label="Text to copy" value={props.text} ref={field} />
    </div>
  );
}
