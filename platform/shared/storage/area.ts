export type Items = Record<string, unknown>;

/** Somewhere to keep items by key. Each call is done wholly or not at all. */
export interface Area {
  /** Every item, for `null`. */
  get(keys: string[] | null): Promise<Items>;
  set(items: Items): Promise<void>;
  remove(keys: string[]): Promise<void>;
  /** Reports each write from any context, until the returned function is called. A removed item is `undefined`. */
  watch(onChange: (items: Items) => void): () => void;
  /** The share of its room that is taken. */
  fullness(): Promise<number>;
}

export const FULL = 'Throughline’s storage is full. Delete some games in the library to make room.';

/** For what must not outlast its page, such as a board in a private window. */
export function memoryArea(): Area {
  const items = new Map<string, unknown>();
  const listeners = new Set<(items: Items) => void>();

  async function set(changes: Items) {
    for (const [key, item] of Object.entries(changes))
      if (item === undefined) items.delete(key);
      else items.set(key, item);
    listeners.forEach((listener) => listener(changes));
  }

  return {
    get: async (keys) =>
      Object.fromEntries([...items].filter(([key]) => keys?.includes(key) ?? true)),
    set,
    remove: (keys) => set(Object.fromEntries(keys.map((key) => [key, undefined]))),
    watch(onChange) {
      listeners.add(onChange);
      return () => void listeners.delete(onChange);
    },
    fullness: async () => 0,
  };
}
