import { openDB, type IDBPDatabase } from 'idb';
import { FULL, type Area, type Items } from '../shared/storage/area';

const [DATABASE, STORE] = ['throughline', 'items'];

/** The browser's IndexedDB. Rejects if the browser will not let the site use it. */
export async function openIndexedArea(): Promise<Area> {
  let database: IDBPDatabase | undefined;
  const connect = async () =>
    (database = await openDB(DATABASE, 1, {
      upgrade: (created) => created.createObjectStore(STORE),
      // Safari drops the connection of a tab that is long in the background.
      terminated: () => (database = undefined),
    }));
  await connect();

  const listeners = new Set<(items: Items) => void>();
  const report = (items: Items) => listeners.forEach((listener) => listener(items));
  const otherTabs = new BroadcastChannel(DATABASE);
  otherTabs.onmessage = ({ data }: MessageEvent<Items>) => report(data);

  async function set(items: Items) {
    // While it is connected nothing is awaited first, so that a page that is closing still writes.
    const { store, done } = (database ?? (await connect())).transaction(STORE, 'readwrite', {
      durability: 'strict',
    });
    const writes = Object.entries(items).map(([key, item]) =>
      item === undefined ? store.delete(key) : store.put(item, key),
    );
    store.transaction.commit();
    await Promise.all([done, ...writes]).catch((error: Error | null) => {
      throw [error, store.transaction.error].some((each) => each?.name === 'QuotaExceededError')
        ? new Error(`${FULL} The device’s disk may be full too.`)
        : error;
    });
    otherTabs.postMessage(items);
    report(items);
  }

  return {
    async get(wanted) {
      const { store } = (database ?? (await connect())).transaction(STORE);
      const [keys, values] = await Promise.all([
        wanted ?? store.getAllKeys(),
        wanted ? Promise.all(wanted.map((key) => store.get(key))) : store.getAll(),
      ]);
      const entries = keys.map((key, index): [string, unknown] => [String(key), values[index]]);
      return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
    },
    set,
    remove: (keys) => set(Object.fromEntries(keys.map((key) => [key, undefined]))),
    watch(onChange) {
      listeners.add(onChange);
      return () => void listeners.delete(onChange);
    },
    async fullness() {
      const { usage = 0, quota = Infinity } = (await navigator.storage?.estimate?.()) ?? {};
      return usage / quota;
    },
  };
}
