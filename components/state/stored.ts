import { dequal } from 'dequal';
import { createSignal, onCleanup, type Accessor } from 'solid-js';
import type { Store } from '../host/stores';

export type Stored<Value> = [Accessor<Value>, (value: Value) => void];

export const UNREADABLE =
  'Some saved data is damaged, or from a newer version. It is kept aside, and that part starts afresh.';

/** A signal that saves every change, and follows changes made in other windows. */
export function createStored<Value>(
  store: Store<Value>,
  loaded: Value,
  onProblem: (message: string) => void,
): Stored<Value> {
  if (store.foundUnreadable()) onProblem(UNREADABLE);
  const { value, change } = createMirror(store, loaded, (error) =>
    onProblem(`This change could not be saved: ${error.message}`),
  );
  return [value, change];
}

/** The same value, set by giving only the fields that change. */
export const changing = <Value>([value, set]: Stored<Value>) =>
  [value, (changes: Partial<Value>) => set({ ...value(), ...changes })] as const;

/** For what is no loss if it fails to load or save: `initial` stands in until it has loaded. */
export function createLoading<Value>(
  store: Store<Value> | undefined,
  initial: Value,
): [...Stored<Value>, loaded: Promise<void> | undefined] {
  const { value, change, follow } = createMirror(store, initial, () => {});
  return [value, change, store?.load().then(follow, () => {})];
}

function createMirror<Value>(
  store: Store<Value> | undefined,
  first: Value,
  onUnsaved: (error: Error) => void,
) {
  const [value, setValue] = createSignal(first, { equals: dequal });
  let unconfirmed = 0;
  // While our own writes are under way, what storage reports is already out of date.
  const follow = (reported: Value) => void (unconfirmed === 0 && setValue(() => reported));
  if (store) onCleanup(store.watch(follow));

  function change(next: Value) {
    setValue(() => next);
    if (!store) return;
    unconfirmed++;
    store
      .save(next)
      .catch(onUnsaved)
      .finally(() => unconfirmed--);
  }
  return { value, change, follow };
}
