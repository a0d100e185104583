import type { Cell } from './puzzle';

/** Why something is so: a stable code with its values, their sentence, and the cells concerned. */
export interface Reason {
  code: string;
  values: object;
  message: string;
  cells: Cell[];
}

export interface Refusal {
  ok: false;
  reason: Reason;
}

type Sentence = string | ((values: never) => string);
type Details<Of extends Sentence> = Of extends (values: infer Values) => string
  ? [details: Values & { cells?: Cell[] }]
  : [details?: { cells?: Cell[] }];

/**
 * Turns a table of sentences into a function that makes reasons. A key is a code, or `code/case`
 * where one code has several sentences; the case is then among the values. The annotation below
 * lets a bundle leave out the tables that it does not use.
 */
/* @__NO_SIDE_EFFECTS__ */
export function defineReasons<Sentences extends Record<string, Sentence>>(sentences: Sentences) {
  function reason<Key extends keyof Sentences & string>(
    key: Key,
    ...[details]: Details<Sentences[Key]>
  ): Reason {
    const [code = key, which] = key.split('/');
    const { cells = [], ...values } = details ?? {};
    const sentence: Sentence = sentences[key]!;
    const message = typeof sentence === 'string' ? sentence : sentence(values as never);
    return { code, values: which ? { case: which, ...values } : values, message, cells };
  }
  return Object.assign(reason, { sentences });
}

export const refuse = (reason: Reason): Refusal => ({ ok: false, reason });

/**
 * Lets a reader give up from deep inside. `orRefusal` turns it into a value at the engine's edge.
 * It is no `Error`, as a text may be refused thousands of times, and stack traces are slow to take.
 */
export class Refused {
  constructor(readonly reason: Reason) {}
}

export function orRefusal<Value extends object>(
  work: () => Value,
): ({ ok: true } & Value) | Refusal {
  try {
    return { ok: true, ...work() };
  } catch (error) {
    if (error instanceof Refused) return refuse(error.reason);
    throw error;
  }
}

/** Turns a refusal into an error, for callers that report both to the user in the same way. */
export function orThrow<Value extends { ok: true }>(result: Value | Refusal): Value {
  if (!result.ok) throw new Error(result.reason.message);
  return result;
}

export function refuseIf(fault: Reason | undefined) {
  if (fault) throw new Refused(fault);
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
