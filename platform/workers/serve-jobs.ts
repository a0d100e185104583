import { messageOf } from '../../engine/doors/core';
import type { Puzzle } from '../../engine/doors/kinds';
import { solveQuickly } from '../../engine/doors/quick-solve';
import type { WorkerJob, WorkerMessage } from './worker-lane';

/** A worker keeps a failed import for life, so only its lane's next one can try again. */
const die = () => new Promise<never>(() => self.close());

/** In a worker: answers each job that its lane sends. */
export function serveJobs() {
  const post = (message: WorkerMessage) => self.postMessage(message);

  // Held until this worker dies, which is how its owner learns that it has.
  const lock = crypto.randomUUID();
  const alive = new Promise<void>((resolve) => {
    void navigator.locks.request(lock, () => new Promise(() => resolve(post({ lock }))));
  });

  let engine: Promise<typeof import('./run-job')> | undefined;

  /** The whole engine takes longer to load than a daily does to solve, so it waits until it is needed. */
  async function run(job: WorkerJob) {
    const { puzzle } = job.input as { puzzle?: Puzzle };
    const quick = !engine && job.name === 'solve' && puzzle?.kind === 'zip' && solveQuickly(puzzle);
    return quick || (await (engine ??= import('./run-job').catch(die))).runJob(job);
  }

  self.onmessage = async ({ data: job }: MessageEvent<WorkerJob>) => {
    await alive;
    try {
      post({ output: await run(job) });
    } catch (error) {
      post({ error: messageOf(error) });
    }
  };
}
