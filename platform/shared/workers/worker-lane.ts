export interface WorkerJob {
  name: string;
  input: object;
}

/** A worker first names the lock that it holds for life, then answers each job in turn, perhaps with word of its progress. */
export type WorkerMessage =
  { lock: string } | { progress: number } | { output: unknown } | { error: string };

interface Ticket {
  id: string;
  job: WorkerJob;
  result: PromiseWithResolvers<unknown>;
  hasLostWorker: boolean;
  progress?: number;
}

/** One worker and its queue. A search cannot be interrupted, so cancelling replaces the worker. */
export class WorkerLane {
  /** The first ticket is the one being worked on. */
  private readonly queue: Ticket[] = [];
  private worker: Worker | undefined;

  constructor(private readonly spawn: () => Worker) {}

  get isIdle() {
    return this.queue.length === 0;
  }

  has(id: string) {
    return this.queue.some((ticket) => ticket.id === id);
  }

  progressOf(id: string) {
    return this.queue.find((ticket) => ticket.id === id)?.progress;
  }

  run(id: string, job: WorkerJob): Promise<unknown> {
    // A request sent again after its reply was lost joins the work already under way.
    const known = this.queue.find((ticket) => ticket.id === id);
    if (known) return known.result.promise;
    const result = {} as PromiseWithResolvers<unknown>;
    result.promise = new Promise((resolve, reject) => Object.assign(result, { resolve, reject }));
    if (this.queue.push({ id, job, result, hasLostWorker: false }) === 1) this.startNext();
    return result.promise;
  }

  cancel(id: string) {
    const index = this.queue.findIndex((ticket) => ticket.id === id);
    if (index === -1) return;
    this.queue.splice(index, 1)[0]!.result.reject(new Error('The request was cancelled.'));
    if (index > 0) return;
    this.dropWorker();
    this.startNext();
  }

  private startNext() {
    const ticket = this.queue[0];
    if (ticket) (this.worker ??= this.startWorker()).postMessage(ticket.job);
  }

  private startWorker(): Worker {
    const worker = this.spawn();
    const onDeath = () => worker === this.worker && this.recover();
    worker.onerror = onDeath;
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if (worker !== this.worker) return;
      // A killed worker sends no event, but it does let go of its lock.
      if ('lock' in data) return void navigator.locks.request(data.lock, onDeath);
      if ('progress' in data) return void (this.queue[0]!.progress = data.progress);
      const { result } = this.queue.shift()!;
      if ('error' in data) result.reject(new Error(data.error));
      else result.resolve(data.output);
      this.startNext();
    };
    return worker;
  }

  /** Gives the job in hand one more try, in case it was not what killed the worker. */
  private recover() {
    this.dropWorker();
    const ticket = this.queue[0];
    if (ticket?.hasLostWorker)
      this.queue.shift()!.result.reject(new Error('The engine stopped twice on this request.'));
    else if (ticket) ticket.hasLostWorker = true;
    this.startNext();
  }

  private dropWorker() {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
