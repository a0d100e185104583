export type Items = Record<string, unknown>;

/** Somewhere to keep items by key. Each call is done wholly or not at all. */
export interface Area {
  get(keys: string[] | null): Promise<Items>;
  set(items: Items): Promise<void>;
  remove(keys: string[]): Promise<void>;
  /** Reports each write from any context. An item that was removed is `undefined`. */
  watch(onChange: (items: Items) => void): void;
  /** The share of its room that is taken. */
  fullness(): Promise<number>;
}

/** For a private window, which must store no board. */
export function memoryArea(): Area {
  const items: Items = {};
  return {
    get: async () => ({ ...items }),
    set: async (more) => void Object.assign(items, more),
    remove: async (keys) => keys.forEach((key) => delete items[key]),
    watch() {},
    fullness: async () => 0,
  };
}
