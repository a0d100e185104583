import { Tinypool } from 'tinypool';
import type { Ask } from '../../engine/doors/kinds';
import type { readPicture } from './picture';

type ReadPicture = typeof readPicture;

/** The engine's jobs on some threads. `worker` is the address of the module that runs them. */
export function startPool(worker: URL, jobs: number) {
  const pool = new Tinypool({
    filename: worker.href,
    minThreads: 0,
    maxThreads: jobs,
    idleTimeout: 10_000,
  });
  const ask = ((name, input) => pool.run({ name, input })) as Ask;
  const readPicture = (input: Parameters<ReadPicture>[0]): Promise<ReturnType<ReadPicture>> =>
    pool.run({ name: 'picture', input });
  // Enough are queued that one slow puzzle leaves no thread idle.
  return { ask, readPicture, ahead: 8 * jobs, stop: () => pool.destroy() };
}

export type Pool = ReturnType<typeof startPool>;
