import { browser } from 'wxt/browser';
import polyfill from 'webextension-polyfill';
import type { Area } from '../shared/storage/area';

export const localArea: Area = {
  get: (keys) => polyfill.storage.local.get(keys),
  set: (items) => polyfill.storage.local.set(items),
  remove: (keys) => polyfill.storage.local.remove(keys),
  watch: (onChange) =>
    polyfill.storage.local.onChanged.addListener((changes) =>
      onChange(
        Object.fromEntries(Object.entries(changes).map(([key, { newValue }]) => [key, newValue])),
      ),
    ),
  async fullness() {
    // Firefox sets no quota of its own here.
    if (import.meta.env.FIREFOX) return 0;
    const { local } = browser.storage;
    return (await local.getBytesInUse()) / local.QUOTA_BYTES;
  },
};
