import { dequal } from 'dequal';
import { WorkerLane, type WorkerJob } from './worker-lane';

const IDLE_MS = 30_000;
/** Each screen asks about one board at a time, so only a flood of requests comes to this. */
const MOST_LANES = 8;
const LONG_JOBS = ['generate', 'exercise', 'review', 'assess'];

export type EngineRequest =
  ({ type: 'run'; id: string } & WorkerJob) | { type: 'cancel'; id: string } | { type: 'warm-up' };

/** Serves engine requests with workers, and calls `onIdle` once none has come for a while. */
export function createPool(spawn: () => Worker, onIdle?: () => void) {
  const newLane = () => new WorkerLane(spawn);
  const longLanes: WorkerLane[] = [];
  /** The board that each of the other lanes was last asked about. */
  const boards = new Map<WorkerLane, unknown>([[newLane(), undefined]]);
  const lanes = () => [...longLanes, ...boards.keys()];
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
  function laneForLongJob(): WorkerLane {
    if (longLanes.length < MOST_LANES && !longLanes.some((each) => each.isIdle))
      longLanes.push(newLane());
    return longLanes.find((each) => each.isIdle) ?? longLanes.at(-1)!;
  }

  return async (request: EngineRequest): Promise<unknown> => {
    try {
      if (request.type === 'cancel') return lanes().forEach((lane) => lane.cancel(request.id));
      if (request.type === 'warm-up') return [...boards.keys()][0]!.warmUp();
      const { id, name, input } = request;
      // A request that is sent again joins the work already under way.
      const lane =
        lanes().find((each) => each.has(id)) ??
        (LONG_JOBS.includes(name) ? laneForLongJob() : laneFor(Reflect.get(input, 'puzzle') ?? id));
      return await lane.run(id, { name, input });
    } finally {
      clearTimeout(idleTimer);
      idleTimer = setTimeout(() => lanes().every((lane) => lane.isIdle) && onIdle?.(), IDLE_MS);
    }
  };
}
