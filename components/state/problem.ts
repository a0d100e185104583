import { createSignal } from 'solid-js';
import { messageOf } from '../../engine/doors/core';

export type ProblemState = ReturnType<typeof createProblem>;

/** The latest thing that went wrong in a view. */
export function createProblem() {
  const [message, setMessage] = createSignal<string>();
  return {
    message,
    /** Takes a sentence, or whatever was thrown. */
    report: (problem: unknown) => void setMessage(messageOf(problem)),
    clear: () => void setMessage(undefined),
  };
}
