import { dequal } from 'dequal';
import { createMemo, type Accessor } from 'solid-js';

/** A memo that stays quiet while its value is the same all the way down. */
export function createDeepMemo<Value>(source: Accessor<Value>): Accessor<Value> {
  const memo = createMemo(source, undefined, { equals: dequal });
  return memo;
}
