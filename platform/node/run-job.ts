import { JOBS } from '../../engine/doors/worker';
import { readPicture } from './picture';

const jobs: Record<string, (input: never) => unknown> = { ...JOBS, picture: readPicture };

/** In a worker: what the pool calls for each job. */
export const runJob = ({ name, input }: { name: string; input: never }) => jobs[name]!(input);
