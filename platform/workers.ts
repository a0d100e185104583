import type { RequestTo } from './messages';
import { WorkerLane } from './worker-lane';

const IDLE_MS = 30_000;

/** Serves engine requests with workers, and calls `onIdle` once none has come for a while. */
export function createWorkers(onIdle: () => void) {
  const lane = new WorkerLane(() => new Worker('/engine-worker.js'));
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  return async (request: RequestTo<'offscreen'>): Promise<unknown> => {
    try {
      if (request.type === 'cancel') return lane.cancel(request.id);
      return await lane.run(request.id, { name: request.name, input: request.input });
    } finally {
      clearTimeout(idleTimer);
      idleTimer = setTimeout(() => lane.isIdle && onIdle(), IDLE_MS);
    }
  };
}
