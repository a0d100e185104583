// @vitest-environment happy-dom
import { renderHook } from '@solidjs/testing-library';
import { createSignal } from 'solid-js';
import { expect, test } from 'vitest';
import { createRecorder } from '../../components/overlay/recorder';
import { createHelp } from '../../components/help/session';
import { edgesOfPath } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/doors/kinds';
import { ONE_PATH } from '../support/boards';
import { memoryHost } from '../support/memory-host';

test('a hint given before the game has loaded marks that game, and not the next', async () => {
  const [board, setBoard] = createSignal({ puzzle: EXAMPLE, path: [48, 41, 34] });
  const [loads, saved] = [[], []];
  const store = {
    load: () => new Promise((resolve) => loads.push(resolve)),
    save: async ({ game }) => void saved.push(game),
  };
  const { result: hints } = renderHook(() => {
    const help = createHelp({
      puzzle: () => board().puzzle,
      marks: () => ({ filled: board().path, links: edgesOfPath(board().path) }),
      reveal: () => 'hints',
      host: memoryHost(),
    });
    createRecorder(store, help, expect.unreachable);
    return help.hints;
  });
  async function finishLoading() {
    await expect.poll(() => loads).toHaveLength(1);
    loads.pop()();
  }

  hints.request();
  await expect.poll(hints.hint).toBeDefined();
  await finishLoading();
  await expect.poll(() => saved.at(-1)).toMatchObject({ puzzle: EXAMPLE, helped: true });

  setBoard({ puzzle: ONE_PATH, path: [0, 1] });
  await finishLoading();
  await expect.poll(() => saved.at(-1)).toMatchObject({ puzzle: ONE_PATH, helped: false });
});
