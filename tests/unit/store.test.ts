import * as v from 'valibot';
import { expect, test } from 'vitest';
import { memoryArea } from '../../platform/shared/storage/area';
import { openStore } from '../../platform/shared/storage/store';

const format = { key: 'count', schema: v.number(), initial: 0 };

async function areaWith(items) {
  const area = memoryArea();
  await area.set(items);
  return area;
}

test('saves with a version, and migrates what an older version saved', async () => {
  const area = memoryArea();
  await openStore(area, format).save(4);
  expect(await area.get(null)).toEqual({ count: { version: 1, data: 4 } });
  const later = { ...format, schema: v.array(v.number()), migrations: [(old) => [old]] };
  expect(await openStore(area, later).load()).toEqual([4]);
});

test.each([
  ['corrupt', 'junk'],
  ['misshapen', { version: 1, data: 'x' }],
  ['newer', { version: 2, data: 7 }],
])('keeps a copy of %s data', async (_, value) => {
  const area = await areaWith({ count: value });
  const store = openStore(area, format);
  expect([await store.load(), store.foundUnreadable()]).toEqual([0, true]);
  await store.save(1);
  await store.save(2);
  const { count, ...copies } = await area.get(null);
  expect([count.data, Object.values(copies)]).toEqual([2, [value]]);
});

test('overlapping updates all count', async () => {
  const store = openStore(memoryArea(), format);
  await Promise.all([1, 2, 3].map((amount) => store.update((count) => count + amount)));
  expect(await store.load()).toBe(6);
});

const joined = {
  ...format,
  formerKeys: ['more'],
  migrations: [(old = 0, { more }) => old + v.parse(v.number(), more)],
};

test.each([
  [{ count: { version: 1, data: 4 }, more: 3 }, 7],
  [{ more: 3 }, 3],
])('a former key is taken in, and goes only once the value is saved (%#)', async (items, total) => {
  const area = await areaWith(items);
  const store = openStore(area, joined);
  expect(await store.load()).toBe(total);
  expect(await area.get(null)).toEqual(items);
  await store.save(total + 1);
  expect(await area.get(null)).toEqual({ count: { version: 2, data: total + 1 } });
});

test('a former key that cannot be read is reported and left in place', async () => {
  const area = await areaWith({ more: 'junk' });
  const store = openStore(area, joined);
  await store.load();
  expect(store.foundUnreadable()).toBe(true);
  await store.save(1);
  expect(await area.get(['more'])).toEqual({ more: 'junk' });
});
