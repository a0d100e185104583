import { reason, type Cell, type Reason, type Refusal } from './puzzle';

/** Lets a reader give up from deep inside. `orRefusal` turns it into a value at the engine's edge. */
export class Refused extends Error {
  readonly reason: Reason;

  constructor(code: string, message: string, cells: Cell[] = []) {
    super(message);
    this.reason = reason(code, message, cells);
  }
}

export function orRefusal<Value extends object>(
  work: () => Value,
): ({ ok: true } & Value) | Refusal {
  try {
    return { ok: true, ...work() };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, reason: error.reason };
    throw error;
  }
}

export function refuseIf(fault: Reason | undefined) {
  if (fault) throw new Refused(fault.code, fault.message, fault.cells);
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
