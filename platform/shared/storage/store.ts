import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { isOrphaned } from '../../extension/send';

/** One versioned value in local storage. */
export interface Store<Value> {
  load(): Promise<Value>;
  /** Whether the last load found something that it could not read. */
  foundUnreadable(): boolean;
  /** Rejects if the value could not be written, as when storage is full. */
  save(value: Value): Promise<void>;
  update(change: (value: Value) => Value): Promise<void>;
  /** Reports every change, from any context, until the returned function is called. */
  watch(onChange: (value: Value) => void): () => void;
}

export interface StoreFormat<Value> {
  key: string;
  schema: v.GenericSchema<unknown, Value>;
  initial: Value;
  /** `migrations[0]` turns version 1 data into version 2, and so on. Only ever add to it. */
  migrations?: ((old: unknown) => unknown)[];
  /** A message that nobody would miss, so it is written without first reading what it replaces. */
  isFleeting?: boolean;
}

const envelope = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

export type DefinedStore<Value> = Store<Value> & { format: StoreFormat<Value> };

/* @__NO_SIDE_EFFECTS__ */
export function defineStore<Value>(format: StoreFormat<Value>): DefinedStore<Value> {
  const { key, schema, initial, migrations = [] } = format;
  const version = migrations.length + 1;
  const fetch = async () => (await browser.storage.local.get(key))[key];
  let loadedCleanly = false;
  let foundUnreadable = false;
  let updates: Promise<unknown> = Promise.resolve();

  function decode(stored: unknown): Value | undefined {
    try {
      const saved = v.parse(envelope, stored);
      if (saved.version > version) return undefined;
      const pending = migrations.slice(saved.version - 1);
      return v.parse(
        schema,
        pending.reduce((data, migrate) => migrate(data), saved.data),
      );
    } catch {
      return undefined;
    }
  }

  async function load() {
    const stored = await fetch();
    const value = decode(stored);
    loadedCleanly = stored === undefined || value !== undefined;
    foundUnreadable = !loadedCleanly;
    return value === undefined ? initial : value;
  }

  async function save(data: Value) {
    // The usual case writes with no await before it, as a closing popup may not live through one.
    const stored = loadedCleanly || format.isFleeting ? undefined : await fetch();
    const unreadable = stored !== undefined && decode(stored) === undefined;
    // One write, so that what could not be read is never replaced without its copy.
    const keptAside = unreadable ? { [`unreadable:${key}:${Date.now()}`]: stored } : {};
    await browser.storage.local.set({ ...keptAside, [key]: { version, data } });
    loadedCleanly = true;
  }

  return {
    format,
    load,
    foundUnreadable: () => foundUnreadable,
    save,
    update(change) {
      const done = updates.then(async () => save(change(await load())));
      updates = done.catch(() => {});
      return done;
    },
    watch(onChange) {
      const listener = (changes: Record<string, browser.Storage.StorageChange>) => {
        const changed = changes[key];
        if (!changed) return;
        const value = decode(changed.newValue);
        loadedCleanly = value !== undefined;
        onChange(value === undefined ? initial : value);
      };
      const { onChanged } = browser.storage.local;
      onChanged.addListener(listener);
      // An orphaned script has no extension APIs left to call.
      return () => void (isOrphaned() || onChanged.removeListener(listener));
    },
  };
}
