import type { RequestTo } from '../messaging/messages';
import { WorkerLane } from './worker-lane';

const IDLE_MS = 30_000;
/** Each screen asks about one board at a time, so only a flood of requests comes to this. */
const MOST_LANES = 8;

/** Serves engine requests with workers, and calls `onIdle` once none has come for a while. */
export function createWorkers(onIdle?: () => void) {
  const newLane = () => new WorkerLane(() => new Worker('/engine-worker.js'));
  const generating = newLane();
  /** The board that each of the other lanes was last asked about. */
  const boards = new Map([[newLane(), '']]);
  const lanes = () => [generating, ...boards.keys()];
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  /** One board's jobs share a worker, which remembers its answer. They never wait for another board's. */
  function laneFor(board: string): WorkerLane {
    const all = [...boards.keys()];
    const lane =
      all.find((each) => boards.get(each) === board) ??
      all.find((each) => each.isIdle) ??
      (all.length < MOST_LANES ? newLane() : all.at(-1)!);
    boards.set(lane, board);
    return lane;
  }

  return async (request: RequestTo<'offscreen'>): Promise<unknown> => {
    try {
      if (request.type === 'cancel') return lanes().forEach((lane) => lane.cancel(request.id));
      if (request.type === 'warm-up') return [...boards.keys()][0]!.warmUp();
      const { id, name, input } = request;
      const lane = name === 'generate' ? generating : laneFor(JSON.stringify(input.puzzle ?? id));
      return await lane.run(id, { name, input });
    } finally {
      clearTimeout(idleTimer);
      idleTimer = setTimeout(() => lanes().every((lane) => lane.isIdle) && onIdle?.(), IDLE_MS);
    }
  };
}
