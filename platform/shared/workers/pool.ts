import { dequal } from 'dequal';
import type { RequestTo } from '../../extension/messages';
import { WorkerLane } from './worker-lane';

const IDLE_MS = 30_000;
/** Each screen asks about one board at a time, so only a flood of requests comes to this. */
const MOST_LANES = 8;
const LONG_JOBS = ['generate', 'exercise', 'review', 'assess'];

/** Serves engine requests with workers, and calls `onIdle` once none has come for a while. */
export function createWorkers(onIdle?: () => void) {
  const newLane = () => new WorkerLane(() => new Worker('/engine-worker.js'));
  const aside: WorkerLane[] = [];
  /** The board that each of the other lanes was last asked about. */
  const boards = new Map<WorkerLane, unknown>([[newLane(), undefined]]);
  const lanes = () => [...aside, ...boards.keys()];
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  /** One board's jobs share a worker, which remembers a long search. They never wait for another board's. */
  function laneFor(board: unknown): WorkerLane {
    const all = [...boards.keys()];
    const lane =
      all.find((each) => dequal(boards.get(each), board)) ??
      all.find((each) => each.isIdle) ??
      (all.length < MOST_LANES ? newLane() : all.at(-1)!);
    boards.set(lane, board);
    return lane;
  }

  /** A long job gets a worker to itself, so that no window's waits for another's. */
  function laneAside(): WorkerLane {
    if (aside.length < MOST_LANES && !aside.some((each) => each.isIdle)) aside.push(newLane());
    return aside.find((each) => each.isIdle) ?? aside.at(-1)!;
  }

  return async (request: RequestTo<'offscreen'>): Promise<unknown> => {
    try {
      if (request.type === 'cancel') return lanes().forEach((lane) => lane.cancel(request.id));
      if (request.type === 'warm-up') return [...boards.keys()][0]!.warmUp();
      const { id, name, input } = request;
      // A request that is sent again joins the work already under way.
      const lane =
        lanes().find((each) => each.has(id)) ??
        (LONG_JOBS.includes(name) ? laneAside() : laneFor(input.puzzle ?? id));
      return await lane.run(id, { name, input });
    } finally {
      clearTimeout(idleTimer);
      idleTimer = setTimeout(() => lanes().every((lane) => lane.isIdle) && onIdle?.(), IDLE_MS);
    }
  };
}
