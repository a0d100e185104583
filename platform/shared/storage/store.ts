import * as v from 'valibot';
import type { Area, Items } from './area';

/** How one value is kept: under `key`, as `{ version, data }`. */
export interface StoreFormat<Value> {
  key: string;
  schema: v.GenericSchema<unknown, Value>;
  /** Turns a value into the data that `schema` reads, where those differ. */
  pack?(value: Value): unknown;
  initial: Value;
  /** `migrations[0]` turns version 1 data into version 2, and so on. Only ever add to it. */
  migrations?: ((old: unknown, formerItems: Items) => unknown)[];
  /** Other keys that held parts of the value at version 1. They go once it has been saved whole. */
  formerKeys?: string[];
  /** A message that nobody would miss, so it is written without first reading what it replaces. */
  overwritesUnread?: boolean;
}

/** Lets the type of the value follow from the schema. */
export const defineFormat = <Value>(
  format: StoreFormat<NoInfer<Value>> & { schema: v.GenericSchema<unknown, Value> },
): StoreFormat<Value> => format;

const envelope = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

/** One versioned value in an area. What cannot be read is reported, and never overwritten without a copy. */
export function openStore<Value>(area: Area, format: StoreFormat<Value>) {
  const { key, schema, initial, migrations = [], formerKeys = [] } = format;
  const version = migrations.length + 1;
  /** What the next save will replace, where that is known. */
  let current: 'unknown' | 'readable' | 'migrated' | 'unreadable' = 'unknown';
  let foundUnreadable = false;
  let updates: Promise<unknown> = Promise.resolve();

  function decode(items: Items): Value {
    const hasFormerItems = formerKeys.some((each) => items[each] !== undefined);
    current = 'readable';
    if (items[key] === undefined && !hasFormerItems) return initial;
    try {
      const saved = v.parse(envelope, items[key] ?? { version: 1, data: undefined });
      if (saved.version > version) throw new Error('It is from a newer version.');
      const pending = migrations.slice(saved.version - 1);
      if (hasFormerItems && saved.version === 1) current = 'migrated';
      return v.parse(
        schema,
        pending.reduce((data, migrate) => migrate(data, items), saved.data),
      );
    } catch {
      current = 'unreadable';
      return initial;
    }
  }

  const fetchItems = () => area.get([key, ...formerKeys]);

  async function load() {
    const value = decode(await fetchItems());
    foundUnreadable = current === 'unreadable';
    return value;
  }

  async function save(value: Value) {
    const item = { version, data: format.pack ? format.pack(value) : value };
    // The usual case writes with no await before it, as a closing popup may not live through one.
    if (current === 'readable' || format.overwritesUnread) return area.set({ [key]: item });
    const items = await fetchItems();
    decode(items);
    const replaced = current;
    const copy = replaced === 'unreadable' && { [`unreadable:${key}:${Date.now()}`]: items[key] };
    // One write, so that what could not be read is never replaced without its copy.
    await area.set({ ...copy, [key]: item });
    current = 'readable';
    if (replaced === 'migrated') await area.remove(formerKeys);
  }

  return {
    load,
    foundUnreadable: () => foundUnreadable,
    save,
    update(change: (value: Value) => Value) {
      const done = updates.then(async () => save(change(await load())));
      updates = done.catch(() => {});
      return done;
    },
    watch: (onChange: (value: Value) => void) =>
      area.watch((items) => key in items && onChange(decode(items))),
  };
}
