import { generate } from './generate';
import { grade } from './grade';
import { hint } from './hint';
import type { Marks, Puzzle, ZipPuzzle } from './puzzle';
import { solve } from './solve';
import { parsePuzzle } from './text/parse';
import { coach } from './zip/coach';
import { suggestFixes } from './zip/fixes';

/** The engine's slow calls, which the interface asks a worker to make. Plain JSON in and out. */
export const JOBS = {
  solve: (input: { puzzle: Puzzle }) => solve(input.puzzle),
  grade: (input: { puzzle: Puzzle }) => grade(input.puzzle),
  hint: (input: { puzzle: Puzzle; marks: Marks }) => hint(input.puzzle, input.marks),
  generate,
  coach,
  fixes: (input: { puzzle: ZipPuzzle }) => suggestFixes(input.puzzle),
  parse: (input: { text: string; kind?: Puzzle['kind'] }) => parsePuzzle(input.text, input.kind),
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
