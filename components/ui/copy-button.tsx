import { createSignal, onCleanup } from 'solid-js';
import { Icon } from './icons';

const CONFIRMATION_MS = 2000;

/** Keeps its name while it confirms, so that it can still be found by it. */
export function CopyButton(props: { label: string; text: () => string | Promise<string> }) {
  const [outcome, setOutcome] = createSignal<'Copied' | 'Copy was blocked'>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  onCleanup(() => clearTimeout(timer));

  async function copy() {
    try {
      await navigator.clipboard.writeText(await props.text());
      setOutcome('Copied');
    } catch {
      setOutcome('Copy was blocked');
    }
    clearTimeout(timer);
    timer = setTimeout(() => setOutcome(undefined), CONFIRMATION_MS);
  }

  return (
    <button type="button" class="grow" aria-label={props.label} onClick={copy}>
      <Icon name={outcome() === 'Copied' ? 'check' : 'copy'} />
      <span aria-live="polite">{outcome() ?? props.label}</span>
    </button>
  );
}
