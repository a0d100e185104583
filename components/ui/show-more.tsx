import { createMemo, createSignal, Show, type Accessor } from 'solid-js';

/** The start of a long list, with a button that doubles it. */
export function createShowMore<Item>(items: Accessor<Item[]>, firstCount: number) {
  const [count, setCount] = createSignal(firstCount);
  const shown = createMemo(() => items().slice(0, count()));
  const ShowMore = () => (
    <Show when={items().length > count()}>
      <button type="button" onClick={() => setCount(2 * count())}>
        Show more
      </button>
    </Show>
  );
  return { shown, ShowMore };
}
