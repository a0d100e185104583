// @vitest-environment happy-dom
import { renderHook } from '@solidjs/testing-library';
import { createSignal } from 'solid-js';
import { expect, test } from 'vitest';
import { createQuery } from '../../components/state/query';

test('a stale reply never replaces a newer one, and its request is cancelled', async () => {
  const [input, setInput] = createSignal({ board: 1 });
  const requests = [];
  const { result: query } = renderHook(() =>
    createQuery(input, (_, signal) => new Promise((reply) => requests.push({ reply, signal }))),
  );
  setInput({ board: 2 });
  setInput({ board: 2 });
  expect(requests.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  await requests[1].reply('new');
  await requests[0].reply('old');
  expect(query()).toEqual({ state: 'done', value: 'new' });
  setInput({ board: 3 });
  expect(query()).toEqual({ state: 'working' });
});
