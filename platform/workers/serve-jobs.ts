import { messageOf } from '../../engine/doors/core';
import { JOBS } from '../../engine/doors/worker';
import { readImageFile } from './image-file';
import type { WorkerJob, WorkerMessage } from './worker-lane';

/** In a worker: answers each job that its lane sends. */
export function serveJobs() {
  const jobs = new Map<string, (input: never) => unknown>(
    Object.entries({ ...JOBS, image: readImageFile }),
  );
  const post = (message: WorkerMessage) => self.postMessage(message);

  // Held until this worker dies, which is how its owner learns that it has.
  const lock = crypto.randomUUID();
  const alive = new Promise<void>((resolve) => {
    void navigator.locks.request(lock, () => new Promise(() => resolve(post({ lock }))));
  });

  self.onmessage = async ({ data: { name, input } }: MessageEvent<WorkerJob>) => {
    await alive;
    try {
      const job = jobs.get(name);
      if (!job) throw new Error(`There is no job called “${name}”.`);
      post({ output: await job(input as never) });
    } catch (error) {
      post({ error: messageOf(error) });
    }
  };
}
