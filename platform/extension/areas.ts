import * as v from 'valibot';
import polyfill from 'webextension-polyfill';
import { browser } from 'wxt/browser';
import { FULL, memoryArea, type Area } from '../shared/storage/area';
import { settingsFormat } from '../shared/storage/settings-format';
import { openStore } from '../shared/storage/store';
import type { RequestTo } from './messages';
import { isOrphaned } from './send';

/** The browser's own words for this are such as “Resource::kQuotaBytes quota exceeded”. */
function explainIfFull(error: Error): never {
  if (!/quota/i.test(error.message)) throw error;
  throw new Error(FULL);
}

export const localArea: Area = {
  get: (keys) => polyfill.storage.local.get(keys),
  set: (items) => polyfill.storage.local.set(items).catch(explainIfFull),
  remove: (keys) => polyfill.storage.local.remove(keys),
  watch(onChange) {
    const { onChanged } = polyfill.storage.local;
    const listener = (changes: Record<string, polyfill.Storage.StorageChange>) =>
      onChange(
        Object.fromEntries(Object.entries(changes).map(([key, { newValue }]) => [key, newValue])),
      );
    onChanged.addListener(listener);
    // An orphaned script has no extension APIs left to call.
    return () => void (isOrphaned() || onChanged.removeListener(listener));
  },
  async fullness() {
    // Firefox sets no quota of its own here.
    if (import.meta.env.FIREFOX) return 0;
    const { local } = browser.storage;
    return (await local.getBytesInUse()) / local.QUOTA_BYTES;
  },
};

/** For the contexts that need no other store. */
export const settingsStore = openStore(localArea, settingsFormat);

const items = v.fallback(v.record(v.string(), v.unknown()), {});

/** For the popup, which closes at any click: the area that the page script holds in memory. */
export const areaInPage = (sendToPage: (request: RequestTo<'page'>) => Promise<unknown>): Area => ({
  ...memoryArea(),
  get: async (keys) => v.parse(items, await sendToPage({ type: 'get-items', keys })),
  set: async (items) => void (await sendToPage({ type: 'set-items', items })),
});
