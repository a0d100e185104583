import { dequal } from 'dequal';
import { createSignal, onCleanup, type Accessor } from 'solid-js';

/** One value that the host keeps. */
export interface Store<Value> {
  load(): Promise<Value>;
  update(change: (value: Value) => Value): Promise<void>;
  foundUnreadable(): boolean;
  save(value: Value): Promise<void>;
  watch(onChange: (value: Value) => void): () => void;
}

export type Stored<Value> = [Accessor<Value>, (value: Value) => void];

export const UNREADABLE =
  'Some saved data is damaged, or from a newer version. It is kept aside, and that part starts afresh.';

/** A signal that saves every change, and follows changes made in other windows. */
export function createStored<Value>(
  store: Store<Value>,
  loaded: Value,
  onProblem: (message: string) => void,
): Stored<Value> {
  const [value, setValue] = createSignal(loaded, { equals: dequal });
  if (store.foundUnreadable()) onProblem(UNREADABLE);
  let unconfirmed = 0;
  // While our own writes are under way, what storage reports is already out of date.
  onCleanup(store.watch((changed) => unconfirmed === 0 && setValue(() => changed)));

  function change(next: Value) {
    setValue(() => next);
    unconfirmed++;
    store
      .save(next)
      .catch((error: Error) => onProblem(`This change could not be saved: ${error.message}`))
      .finally(() => unconfirmed--);
  }
  return [value, change];
}

/** For what is no loss if it fails to load or save: `initial` stands in until it has loaded. */
export function createLoading<Value>(
  store: Store<Value> | undefined,
  initial: Value,
): [...Stored<Value>, loaded: Promise<void> | undefined] {
  const [value, setValue] = createSignal(initial);
  const follow = (next: Value) => void setValue(() => next);
  const loaded = store?.load().then(follow, () => {});
  if (store) onCleanup(store.watch(follow));
  return [value, (next) => [follow(next), store?.save(next).catch(() => {})], loaded];
}
