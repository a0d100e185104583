import type { Edge, Marks } from '../core/puzzle';
import { heavyKindOf } from '../kinds/heavy';
import { withVariant, type Puzzle } from '../kinds/light';
import { validate } from './check';
import { generate, grade } from './generate';
import { continueMarks, hintBeyond, type HintOptions } from './hint';
import { exerciseFor, lessonsOf } from './lessons';
import { readingsOf } from './parse';
import { review } from './review';
import { solveOnce } from './solve';

/** The engine's slow calls, which the interface asks a worker to make. Plain JSON in and out. */
export const JOBS = {
  solve: (input: { puzzle: Puzzle }) => solveOnce(input.puzzle),
  grade: (input: { puzzle: Puzzle }) => grade(input.puzzle),
  hint(input: { puzzle: Puzzle; marks: Marks; proved: Edge[] } & HintOptions) {
    const hint = hintBeyond(input.puzzle, input.marks, input.proved, input);
    const codes = hint.steps.map(({ technique }) => technique);
    return { ...hint, lessons: codes.length > 0 ? lessonsOf(input.puzzle.kind, codes) : [] };
  },
  continue: (input: { puzzle: Puzzle; marks: Marks }) => continueMarks(input.puzzle, input.marks),
  generate,
  /** A verdict and grade that may take long, on a board that is being played or changed meanwhile. */
  assess({ puzzle }: { puzzle: Puzzle }) {
    const result = solveOnce(puzzle);
    return {
      ...result,
      difficulty: grade(puzzle),
      needsVariant:
        result.solutions.length === 0 && solveOnce(withVariant(puzzle)).solutions.length > 0,
    };
  },
  lessons: (input: { kind: Puzzle['kind'] }) => lessonsOf(input.kind),
  exercise: (input: { kind: Puzzle['kind']; technique: string; number: number }) =>
    exerciseFor(input.kind, input.technique, input.number),
  review: (input: { puzzle: Puzzle; log: string }) => review(input.puzzle, input.log),
  fixes: ({ puzzle }: { puzzle: Puzzle }) =>
    validate(puzzle) ? [] : (heavyKindOf(puzzle).suggestFixes?.(puzzle) ?? []),
  read: (input: { text: string; kind?: Puzzle['kind'] }) => readingsOf(input.text, input.kind),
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
