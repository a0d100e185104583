import { makeEventListener } from '@solid-primitives/event-listener';
import { createResource, For, Show } from 'solid-js';
import type { WithShortcuts } from '../host/services';

export function Shortcuts(props: { host: WithShortcuts }) {
  const [shortcuts, { refetch }] = createResource(() => props.host.listShortcuts());
  // They are changed in another tab, and Chrome has no event for that.
  makeEventListener(window, 'focus', () => void refetch());
  return (
    <section class="stack">
      <h2>Shortcuts</h2>
      <For each={shortcuts()}>
        {({ description, keys }) => (
          <p class="row">
            <span class="grow">{description}</span>
            <Show when={keys} fallback={<strong>Not set</strong>}>
              <kbd>{keys}</kbd>
            </Show>
          </p>
        )}
      </For>
      <Show when={shortcuts()?.some(({ keys }) => !keys)}>
        <p class="note warning">
          A shortcut is left unset when the browser or another extension already has its keys.
        </p>
      </Show>
      <button type="button" onClick={() => props.host.editShortcuts()}>
        Change the shortcuts
      </button>
    </section>
  );
}
