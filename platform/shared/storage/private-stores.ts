import * as v from 'valibot';
import type { RequestTo } from '../../extension/messages';
import type { Store, StoreFormat } from './store';

/** Stores that never reach the browser's storage: for a private window's boards, and what hints have shown. */

export function memoryStore<Value>(value: Value): Store<Value> {
  const listeners = new Set<(value: Value) => void>();
  async function save(next: Value) {
    value = next;
    listeners.forEach((listener) => listener(next));
  }
  return {
    load: async () => value,
    foundUnreadable: () => false,
    save,
    update: (change) => save(change(value)),
    watch(onChange) {
      listeners.add(onChange);
      return () => void listeners.delete(onChange);
    },
  };
}

const keptHere = new Map<string, Store<unknown>>();

/** In the page script: a value that lives as long as the page. */
export function keptInPage<Value>(key: string, initial?: Value) {
  if (!keptHere.has(key)) keptHere.set(key, memoryStore<unknown>(initial));
  return keptHere.get(key) as Store<Value>;
}

/** In the popup, which closes at any click: a value that the page script holds for it. */
export function keptByPage<Value>(
  { key, schema, initial }: StoreFormat<Value>,
  sendToPage: (request: RequestTo<'page'>) => Promise<unknown>,
): Store<Value> {
  async function load() {
    const kept = v.safeParse(schema, await sendToPage({ type: 'recall', key }));
    return kept.success ? kept.output : initial;
  }
  const save = async (value: Value) => void (await sendToPage({ type: 'keep', key, value }));
  return {
    ...memoryStore(initial),
    load,
    save,
    update: async (change) => save(change(await load())),
  };
}
