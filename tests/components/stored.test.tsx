// @vitest-environment happy-dom
import { renderHook } from '@solidjs/testing-library';
import { describe, expect, test } from 'vitest';
import { createLoading, createStored } from '../../components/state/stored';

/** A store that reports each write and confirms it only when told to, as the browser does later. */
function slowStore() {
  const writes = [];
  const store = {
    load: () => new Promise(() => {}),
    foundUnreadable: () => false,
    save(value) {
      const write = { value };
      write.done = new Promise((confirm) => (write.confirm = confirm));
      writes.push(write);
      return write.done;
    },
    watch(listener) {
      store.report = listener;
      return () => {};
    },
    async finishWrite() {
      const { value, confirm, done } = writes.shift();
      store.report(value);
      confirm();
      // As many steps as the mirror's own handlers take, which were attached first.
      await done.catch(() => {}).finally(() => {});
    },
  };
  return store;
}

describe.each([
  ['createStored', (store) => createStored(store, 0, () => {})],
  ['createLoading', (store) => createLoading(store, 0)],
])('%s', (_, create) => {
  test('is not set back by the report of an earlier write, and then follows other windows', async () => {
    const store = slowStore();
    const [value, change] = renderHook(() => create(store)).result;
    change(1);
    change(2);
    await store.finishWrite();
    expect(value()).toBe(2);
    await store.finishWrite();
    store.report(3);
    expect(value()).toBe(3);
  });
});
