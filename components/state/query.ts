import { dequal } from 'dequal';
import {
  createComputed,
  createMemo,
  createSignal,
  onCleanup,
  untrack,
  type Accessor,
} from 'solid-js';
import { messageOf } from '../../engine/doors/core';

export type Query<Value> =
  | { state: 'idle' | 'working' }
  | { state: 'done'; value: Value }
  | { state: 'failed'; message: string };

/**
 * The outcome of slow work on the latest input. A new input cancels the work on the old one and
 * clears its result at once, so an answer is never shown beside the wrong question.
 */
export function createQuery<Input, Value>(
  input: Accessor<Input | undefined>,
  work: (input: Input, signal: AbortSignal) => Promise<Value>,
): Accessor<Query<Value>> {
  const [query, setQuery] = createSignal<Query<Value>>({ state: 'idle' });
  const distinct = createDeepMemo(input);
  createComputed(() => {
    const current = distinct();
    setQuery({ state: current === undefined ? 'idle' : 'working' });
    if (current === undefined) return;
    const asking = new AbortController();
    onCleanup(() => asking.abort());
    const settle = (outcome: Query<Value>) => asking.signal.aborted || setQuery(outcome);
    untrack(() => work(current, asking.signal)).then(
      (value) => settle({ state: 'done', value }),
      (error: unknown) => settle({ state: 'failed', message: messageOf(error) }),
    );
  });
  return query;
}

export const valueOf = <Value>(query: Query<Value>) =>
  query.state === 'done' ? query.value : undefined;

export const failureOf = (query: Query<unknown>) =>
  query.state === 'failed' ? query.message : undefined;

/** A memo that stays quiet while its value is the same all the way down. */
export function createDeepMemo<Value>(source: Accessor<Value>): Accessor<Value> {
  const memo = createMemo(source, undefined, { equals: dequal });
  return memo;
}
