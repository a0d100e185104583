import { dequal } from 'dequal';
import type { ZipPuzzle } from '../../engine/doors/daily';
import type { Ask } from '../../engine/doors/kinds';

/**
 * Starts to solve a board before there is a view to ask for it. The `ask` that it gives hands
 * that work to the first who asks the same, and drops it if they ask about another board.
 */
export function withHeadStart(ask: Ask, puzzle: ZipPuzzle, closing: AbortSignal) {
  const unwanted = new AbortController();
  const answer = ask('solve', { puzzle }, AbortSignal.any([closing, unwanted.signal]));
  let isTaken = false;
  return {
    settled: answer.then(
      () => {},
      () => {},
    ),
    ask: ((name, input, signal) => {
      if (isTaken || name !== 'solve') return ask(name, input, signal);
      isTaken = true;
      if (dequal(input, { puzzle })) {
        signal?.addEventListener('abort', () => unwanted.abort());
        return answer;
      }
      unwanted.abort();
      return ask(name, input, signal);
    }) as Ask,
  };
}
