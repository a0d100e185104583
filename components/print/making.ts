import { batch, createComputed, createSignal, onCleanup, type Accessor } from 'solid-js';
import { clamp } from '../../engine/doors/core';
import {
  bookletEntries,
  type Ask,
  type Booklet,
  type BookletEntry,
} from '../../engine/doors/kinds';
import { createDeepMemo } from '../state/query';
import { createProblem } from '../state/problem';

/** Typing a seed or a count should not start a booklet for every key. */
const SETTLE_MS = 200;
const JOBS_REMEMBERED = 5000;
/** Each new list of puzzles is laid out afresh, so they come no oftener than this. */
const REFRESH_MS = 300;
/** One core is left for the page. */
const AHEAD = clamp(navigator.hardwareConcurrency - 2, { min: 0, max: 3 });

/** So that a change to one section does not make the others again. */
function remembering(ask: Ask): Ask {
  const outputs = new Map<string, unknown>();
  return (async (name, input, signal) => {
    const key = JSON.stringify([name, input]);
    const output = outputs.get(key) ?? (await ask(name, input, signal));
    signal?.throwIfAborted();
    if (outputs.size === JOBS_REMEMBERED) outputs.clear();
    outputs.set(key, output);
    return output;
  }) as Ask;
}

/** A booklet's puzzles as they arrive. It starts again whenever the booklet changes. */
export function createMaking(ask: Ask, booklet: Accessor<Booklet | undefined>) {
  const [entries, setEntries] = createSignal<BookletEntry[]>([]);
  const [state, setState] = createSignal<'making' | 'stopped' | 'ended'>('ended');
  const problem = createProblem();
  const wanted = createDeepMemo(booklet);
  const askOnce = remembering(ask);
  let running = new AbortController();

  async function make(plan: Booklet) {
    const { signal } = (running = new AbortController());
    setState('making');
    const made: BookletEntry[] = [];
    try {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      let shownAt = -Infinity;
      for await (const entry of bookletEntries(plan, askOnce, signal, AHEAD)) {
        signal.throwIfAborted();
        made.push(entry);
        if (performance.now() - shownAt < REFRESH_MS) continue;
        setEntries([...made]);
        shownAt = performance.now();
      }
    } catch (error) {
      if (!signal.aborted) problem.report(error);
    }
    if (!signal.aborted) batch(() => [setEntries(made), setState('ended')]);
  }

  createComputed(() => {
    const plan = wanted();
    setEntries([]);
    setState('ended');
    problem.clear();
    onCleanup(() => running.abort());
    if (plan) void make(plan);
  });

  return {
    entries,
    state,
    problem: problem.message,
    stop: () => [running.abort(), setState('stopped')],
    goOn: () => void make(wanted()!),
  };
}
