import { For } from 'solid-js';

export function Shortcuts(props: {
  shortcuts: { description: string; keys: string }[] | undefined;
}) {
  return (
    <section class="tips stack">
      <h2>Shortcuts</h2>
      <For each={props.shortcuts}>
        {({ description, keys }) => (
          <p class="row">
            <span class="grow">{description}</span>
            <kbd>{keys}</kbd>
          </p>
        )}
      </For>
    </section>
  );
}
