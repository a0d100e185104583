import { createComputed, createSignal, onCleanup, type Accessor } from 'solid-js';
import {
  bookletEntries,
  type Ask,
  type BookletEntry,
  type BookletOptions,
} from '../../engine/doors/kinds';
import { createDeepMemo } from '../state/deep-memo';
import { createProblem } from '../state/problem';

/** Typing a seed or a count should not start a booklet for every key. */
const SETTLE_MS = 200;

/** A booklet's puzzles as they arrive. It starts again whenever the options change. */
export function createBooklet(ask: Ask, options: Accessor<BookletOptions | undefined>) {
  const [entries, setEntries] = createSignal<BookletEntry[]>([]);
  const [isMaking, setMaking] = createSignal(false);
  const problem = createProblem();
  const wanted = createDeepMemo(options);
  let running = new AbortController();

  async function make(booklet: BookletOptions, signal: AbortSignal) {
    try {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      for await (const entry of bookletEntries(booklet, ask, signal))
        setEntries((earlier) => [...earlier, entry]);
    } catch (error) {
      if (!signal.aborted) problem.report(error);
    }
    if (!signal.aborted) setMaking(false);
  }

  function stop() {
    running.abort();
    setMaking(false);
  }

  createComputed(() => {
    const booklet = wanted();
    setEntries([]);
    problem.clear();
    if (!booklet) return;
    running = new AbortController();
    setMaking(true);
    onCleanup(stop);
    void make(booklet, running.signal);
  });

  return { entries, isMaking, problem: problem.message, stop };
}
