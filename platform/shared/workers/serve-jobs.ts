import { messageOf } from '../../../engine/doors/core';
import type { OnProgress } from '../../../engine/doors/kinds';
import { JOBS } from '../../../engine/doors/worker';
import { readImageFile } from './image-file';
import type { WorkerJob, WorkerMessage } from './worker-lane';

const jobs = new Map<string, (input: never, onProgress: OnProgress) => unknown>(
  Object.entries({ ...JOBS, image: readImageFile }),
);

function runJob({ name, input }: WorkerJob, onProgress: OnProgress): unknown {
  const job = jobs.get(name);
  if (!job) throw new Error(`There is no job called “${name}”.`);
  return job(input as never, onProgress);
}

/** In a worker: answers each job that its lane sends. */
export function serveJobs() {
  const post = (message: WorkerMessage) => self.postMessage(message);

  // Held until this worker dies, which is how its owner learns that it has.
  const lock = crypto.randomUUID();
  const alive = new Promise<void>((resolve) => {
    // Where storage is refused, locks are too. The worker then runs unwatched.
    navigator.locks
      .request(lock, () => new Promise(() => resolve(post({ lock }))))
      .catch(() => resolve());
  });

  self.onmessage = async ({ data: job }: MessageEvent<WorkerJob>) => {
    await alive;
    try {
      post({ output: await runJob(job, (progress) => post({ progress })) });
    } catch (error) {
      post({ error: messageOf(error) });
    }
  };
}
