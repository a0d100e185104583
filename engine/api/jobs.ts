import type { Edge, Marks } from '../core/puzzle';
import { heavyKindOf } from '../kinds/heavy';
import { withVariant, type Puzzle } from '../kinds/light';
import { validate } from './check';
import { generate, grade, gradeSolved } from './generate';
import { continueMarks, hintBeyond, type HintOptions } from './hint';
import { exerciseFor, lessonsOf } from './lessons';
import { readingsOf } from './parse';
import { readFile } from './read-file';
import { review, type ReviewOptions } from './review';
import { forcedLines, spareClues } from './setter-aids';
import { solve, solveOnce, solveSoon, type SolveResult } from './solve';

/** A long proof runs in another worker, so its verdict comes back with each later question. */
interface Board {
  puzzle: Puzzle;
  status?: SolveResult['status'];
}

/** Is told how far a job has got, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** The engine's slow calls, which the interface asks a worker to make. Plain JSON in and out. */
export const JOBS = {
  /** An answer, and the verdict too unless `isProofDue`. */
  solve: ({ puzzle, status }: Board) => solveSoon(puzzle, status),
  prove: (input: { puzzle: Puzzle }) => solveOnce(input.puzzle),
  grade: ({ puzzle, status }: Board) => gradeSolved(puzzle, solveSoon(puzzle, status)),
  hint(input: { puzzle: Puzzle; marks: Marks; proved: Edge[] } & HintOptions) {
    const hint = hintBeyond(input.puzzle, input.marks, input.proved, input);
    const codes = hint.steps.map(({ technique }) => technique);
    return { ...hint, lessons: codes.length > 0 ? lessonsOf(input.puzzle.kind, codes) : [] };
  },
  continue: ({ puzzle, marks, status }: Board & { marks: Marks }) =>
    continueMarks(puzzle, marks, status),
  generate,
  /** A verdict and grade that may take long, on a board that is being played or changed meanwhile. */
  assess({ puzzle }: { puzzle: Puzzle }) {
    const result = solveOnce(puzzle);
    return {
      ...result,
      difficulty: grade(puzzle),
      needsVariant:
        result.solutions.length === 0 &&
        solve(withVariant(puzzle), { prove: false }).solutions.length > 0,
    };
  },
  lessons: (input: { kind: Puzzle['kind'] }) => lessonsOf(input.kind),
  exercise: (input: { kind: Puzzle['kind']; technique: string; number: number }) =>
    exerciseFor(input.kind, input.technique, input.number),
  review: (input: { puzzle: Puzzle; log: string } & ReviewOptions, onProgress?: OnProgress) =>
    review(input.puzzle, input.log, input, onProgress),
  fixes: ({ puzzle }: { puzzle: Puzzle }) =>
    validate(puzzle) ? [] : (heavyKindOf(puzzle).suggestFixes?.(puzzle) ?? []),
  forced: ({ puzzle }: { puzzle: Puzzle }) => forcedLines(puzzle),
  spare: ({ puzzle }: { puzzle: Puzzle }) => spareClues(puzzle),
  readFile: (input: { text: string; kind?: Puzzle['kind'] }) => readFile(input.text, input.kind),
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
  onProgress?: OnProgress,
) => Promise<JobOutput<Name>>;
