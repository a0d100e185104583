import { dequal } from 'dequal';
import { WorkerLane, type WorkerJob } from './worker-lane';

const IDLE_MS = 30_000;
/** Each screen asks about one board at a time, so only a flood of requests comes to this. */
const MOST_LANES = 8;
const LONG_JOBS = ['generate', 'exercise', 'review', 'forced', 'spare'];
const PROOFS = ['prove', 'assess'];

export type EngineRequest =
  | ({ type: 'run'; id: string } & WorkerJob)
  | { type: 'cancel'; id: string }
  | { type: 'progress'; id: string };

/** One board's jobs share a worker, which remembers its search. They never wait for another board's. */
function createBoardLanes(newLane: () => WorkerLane) {
  /** The board that each lane was last asked about. */
  const boards = new Map<WorkerLane, unknown>();
  const all = () => [...boards.keys()];
  function laneFor(board: unknown): WorkerLane {
    const lane =
      all().find((each) => dequal(boards.get(each), board)) ??
      all().find((each) => each.isIdle) ??
      (boards.size < MOST_LANES ? newLane() : all().at(-1)!);
    boards.set(lane, board);
    return lane;
  }
  return { all, laneFor };
}

/** Serves engine requests with workers, and calls `onIdle` once none has come for a while. */
export function createPool(spawn: () => Worker, onIdle?: () => void) {
  const newLane = () => new WorkerLane(spawn);
  const longLanes: WorkerLane[] = [];
  // Proofs have lanes of their own, so that none holds up a hint on its board.
  const [quick, proofs] = [createBoardLanes(newLane), createBoardLanes(newLane)];
  const lanes = () => [...longLanes, ...quick.all(), ...proofs.all()];
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  /** A long job gets a worker to itself, so that no window's waits for another's. */
  function laneForLongJob(): WorkerLane {
    if (longLanes.length < MOST_LANES && !longLanes.some((each) => each.isIdle))
      longLanes.push(newLane());
    return longLanes.find((each) => each.isIdle) ?? longLanes.at(-1)!;
  }

  return async (request: EngineRequest): Promise<unknown> => {
    try {
      if (request.type === 'cancel') return lanes().forEach((lane) => lane.cancel(request.id));
      if (request.type === 'progress')
        return lanes()
          .find((lane) => lane.has(request.id))
          ?.progressOf(request.id);
      const { id, name, input } = request;
      const byBoard = PROOFS.includes(name) ? proofs : quick;
      // A request that is sent again joins the work already under way.
      const lane =
        lanes().find((each) => each.has(id)) ??
        (LONG_JOBS.includes(name)
          ? laneForLongJob()
          : byBoard.laneFor(Reflect.get(input, 'puzzle') ?? id));
      return await lane.run(id, { name, input });
    } finally {
      clearTimeout(idleTimer);
      idleTimer = setTimeout(() => lanes().every((lane) => lane.isIdle) && onIdle?.(), IDLE_MS);
    }
  };
}
