import type { RequestTo } from '../messaging/messages';
import { WorkerLane } from './worker-lane';

const IDLE_MS = 30_000;

/** Serves engine requests with workers, and calls `onIdle` once none has come for a while. */
export function createWorkers(onIdle?: () => void) {
  const spawn = () => new Worker('/engine-worker.js');
  // Generating has a worker to itself, so that a booklet never holds up a solve.
  const [solving, generating] = [new WorkerLane(spawn), new WorkerLane(spawn)];
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  return async (request: RequestTo<'offscreen'>): Promise<unknown> => {
    try {
      if (request.type === 'cancel')
        return [solving, generating].forEach((lane) => lane.cancel(request.id));
      const { id, name, input } = request;
      return await (name === 'generate' ? generating : solving).run(id, { name, input });
    } finally {
      clearTimeout(idleTimer);
      idleTimer = setTimeout(() => solving.isIdle && generating.isIdle && onIdle?.(), IDLE_MS);
    }
  };
}
