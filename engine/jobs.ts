import type { Puzzle } from './puzzle';
import { solve } from './solve';

/** The engine's slow calls, which the interface asks a worker to make. Plain JSON in and out. */
export const JOBS = {
  solve: (input: { puzzle: Puzzle }) => solve(input.puzzle),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

/** Runs a job somewhere else. Once `signal` aborts, it rejects and the work is dropped. */
export type Ask = <Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  signal?: AbortSignal,
) => Promise<JobOutput<Name>>;
