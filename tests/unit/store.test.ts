import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { defineStore } from '../../platform/shared/storage/store';

vi.mock('webextension-polyfill', async () => ({
  default: (await import('wxt/testing/fake-browser')).fakeBrowser,
}));
beforeEach(() => fakeBrowser.reset());

const format = { key: 'count', schema: v.number(), initial: 0 };
const stored = () => fakeBrowser.storage.local.get(null);

test('saves with a version, and migrates what an older version saved', async () => {
  await defineStore(format).save(4);
  expect(await stored()).toEqual({ count: { version: 1, data: 4 } });
  const later = defineStore({
    ...format,
    schema: v.array(v.number()),
    migrations: [(old) => [old]],
  });
  expect(await later.load()).toEqual([4]);
});

test.each([
  ['corrupt', 'junk'],
  ['misshapen', { version: 1, data: 'x' }],
  ['newer', { version: 2, data: 7 }],
])('keeps %s data aside', async (_, value) => {
  await fakeBrowser.storage.local.set({ count: value });
  const store = defineStore(format);
  expect(await store.load()).toBe(0);
  await store.save(1);
  await store.save(2);
  const { count, ...aside } = await stored();
  expect([count.data, Object.values(aside)]).toEqual([2, [value]]);
});

test('overlapping updates all count', async () => {
  const store = defineStore(format);
  await Promise.all([1, 2, 3].map((amount) => store.update((count) => count + amount)));
  expect(await store.load()).toBe(6);
});
