import { JOBS } from '../../engine/doors/worker';
import { readImageFile } from './image-file';
import type { WorkerJob } from './worker-lane';

const jobs = new Map<string, (input: never) => unknown>(
  Object.entries({ ...JOBS, image: readImageFile }),
);

export function runJob({ name, input }: WorkerJob): unknown {
  const job = jobs.get(name);
  if (!job) throw new Error(`There is no job called “${name}”.`);
  return job(input as never);
}
