import type { Ask, JobOutput } from '../engine/jobs';
import { retryOnce, send } from './messages';

/** `crypto.randomUUID` is missing on pages served without TLS. */
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** Runs an engine job in a worker, by way of the background. */
export const ask: Ask = async (name, input, signal) => {
  const id = newId();
  const cancel = () => void send('background', { type: 'cancel', id }).catch(() => {});
  signal?.addEventListener('abort', cancel);
  // A closing popup or tab would otherwise leave its job holding up the next.
  addEventListener('pagehide', cancel);
  try {
    const output = await retryOnce(() => {
      signal?.throwIfAborted();
      return send('background', { type: 'run', id, name, input: { ...input } });
    });
    signal?.throwIfAborted();
    return output as JobOutput<typeof name>;
  } finally {
    signal?.removeEventListener('abort', cancel);
    removeEventListener('pagehide', cancel);
  }
};
