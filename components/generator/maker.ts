import { dequal } from 'dequal';
import { createSignal } from 'solid-js';
import { orThrow } from '../../engine/doors/core';
import type { Ask, Choice } from '../../engine/doors/kinds';
import { freshSeed } from './choice-fields';

function order(ask: Ask, choice: Choice, seed: string) {
  const options = { ...choice, seed };
  const controller = new AbortController();
  const result = ask('generate', options, controller.signal);
  // One made in advance may be dropped before anyone waits for it.
  result.catch(() => {});
  return { choice, options, controller, result };
}

/** Gets puzzles from the engine, and keeps the next one ready. */
export function createMaker(ask: Ask) {
  const [awaited, setAwaited] = createSignal<ReturnType<typeof order>>();
  let next: ReturnType<typeof order> | undefined;

  function prepare(choice: Choice) {
    if (awaited() || dequal(next?.choice, choice)) return;
    next?.controller.abort();
    next = order(ask, choice, freshSeed());
  }

  /** Gives nothing if it was cancelled. An empty seed means any puzzle. */
  async function make(choice: Choice, seed: string) {
    cancel();
    const isReady = seed === '' && dequal(next?.choice, choice);
    if (!isReady) next?.controller.abort();
    const wanted = setAwaited(isReady ? next! : order(ask, choice, seed || freshSeed()));
    next = undefined;
    try {
      const made = orThrow(await wanted.result);
      return { puzzle: made.puzzle, difficulty: made.difficulty, options: wanted.options };
    } catch (error) {
      if (wanted.controller.signal.aborted) return undefined;
      throw error;
    } finally {
      if (awaited() === wanted) setAwaited(undefined);
    }
  }

  const cancel = () => awaited()?.controller.abort();

  return { make, prepare, cancel, making: () => awaited()?.choice };
}
