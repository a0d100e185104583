import { dequal } from 'dequal';
import {
  createComputed,
  createMemo,
  createSignal,
  on,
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
  const distinct = createDeepMemo(input);
  const [query, setQuery] = createScoped<Query<Value>>(distinct, () => ({
    state: distinct() === undefined ? 'idle' : 'working',
  }));
  createComputed(() => {
    const current = distinct();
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

/**
 * A signal that starts afresh whenever `scope` changes. Unlike one that is reset by an effect, it
 * can never be read with the new scope and its old value.
 */
export function createScoped<Value>(
  scope: Accessor<unknown>,
  initial: () => Value,
): [Accessor<Value>, (value: Value) => void] {
  // eslint-disable-next-line solid/reactivity -- The signal is taken apart by the two functions below.
  const signal = createMemo(on(scope, () => createSignal(initial())));
  const get = () => signal()[0]();
  const set = (value: Value) => void untrack(signal)[1](() => value);
  return [get, set];
}
