import { createMemo, type Accessor } from 'solid-js';

export const isSameJson = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A memo that stays quiet while its value is unchanged as JSON. */
export function createJsonMemo<Value>(source: Accessor<Value>): Accessor<Value> {
  const memo = createMemo(source, undefined, { equals: isSameJson });
  return memo;
}
