// @vitest-environment happy-dom
import { renderHook } from '@solidjs/testing-library';
import { createSignal } from 'solid-js';
import { expect, test } from 'vitest';
import { createHints } from '../../components/hints/hints';
import { edgesOfPath } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/doors/kinds';
import { memoryHost } from '../support/memory-host';

test('a press counts as one hint given, however the player moves while it is on its way or showing', async () => {
  const [path, setPath] = createSignal([48, 41, 34, 27]);
  const { result: hints } = renderHook(() =>
    createHints({
      host: memoryHost(),
      puzzle: () => EXAMPLE,
      marks: () => ({ lines: edgesOfPath(path()), crosses: [] }),
    }),
  );
  const message = () => expect.poll(() => hints.frame()?.message);

  hints.request();
  setPath([48, 41, 34, 27, 20]);
  expect(hints.lastGiven()).toBeUndefined();
  await message().toMatch(/go back 2 cells/);
  const first = hints.lastGiven();
  expect(first).toBeDefined();

  setPath([48, 41, 34, 27]);
  await message().toMatch(/go back 1 cell/);
  hints.dismiss();
  expect(hints.lastGiven()).toBe(first);

  hints.request();
  await expect.poll(hints.lastGiven).toBeGreaterThan(first);
});
