import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { JOBS, type JobName } from '../engine/jobs';
import type { WorkerJob, WorkerMessage } from '../platform/worker-lane';

export default defineUnlistedScript(() => {
  const post = (message: WorkerMessage) => self.postMessage(message);

  // Held until this worker dies, which is how its owner learns that it has.
  const lock = crypto.randomUUID();
  const alive = new Promise<void>((resolve) => {
    void navigator.locks.request(lock, () => new Promise(() => resolve(post({ lock }))));
  });

  self.onmessage = async ({ data: { name, input } }: MessageEvent<WorkerJob>) => {
    await alive;
    try {
      if (!Object.hasOwn(JOBS, name)) throw new Error(`There is no job called “${name}”.`);
      post({ output: JOBS[name as JobName](input as never) });
    } catch (error) {
      post({ error: error instanceof Error ? error.message : String(error) });
    }
  };
});
