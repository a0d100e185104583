import { createMemo, type Accessor } from 'solid-js';
import {
  edgesOfSolution,
  kindOf,
  variantOf,
  withVariant,
  type Puzzle,
} from '../../engine/doors/kinds';
import type { WithEngine } from '../host/services';
import { createQuery, failureOf, valueOf } from '../state/query';

/** What the engine finds of a puzzle alone: its answers and, if `isThorough`, its level or what would mend it. */
export function createDiagnosis(
  { ask }: WithEngine,
  puzzle: Accessor<Puzzle | undefined>,
  isThorough: boolean,
) {
  const solving = createQuery(puzzle, async (puzzle, signal) => {
    const { status, reason, solutions } = await ask('solve', { puzzle }, signal);
    return { status, reason, answers: solutions.map((each) => edgesOfSolution(puzzle, each)) };
  });
  const status = createMemo(() => valueOf(solving())?.status);
  const puzzleIf = (...statuses: ReturnType<typeof status>[]) =>
    isThorough && statuses.includes(status()) ? puzzle() : undefined;

  const grading = createQuery(
    () => puzzleIf('unique'),
    (puzzle, signal) => ask('grade', { puzzle }, signal),
  );
  const fixing = createQuery(
    () => puzzleIf('none', 'multiple'),
    (puzzle, signal) => ask('fixes', { puzzle }, signal),
  );
  const varying = createQuery(
    () => puzzleIf('none', 'limit'),
    async (usual, signal) => {
      if (!kindOf(usual).variant || variantOf(usual)) return undefined;
      const puzzle = withVariant(usual);
      return (await ask('solve', { puzzle }, signal)).solutions.length > 0 ? puzzle : undefined;
    },
  );

  return {
    /** Undefined until it is known. */
    status,
    reason: () => valueOf(solving())?.reason,
    /** Says so if the engine itself failed. */
    failure: () => failureOf(solving()),
    answers: () => valueOf(solving())?.answers ?? [],
    difficulty: () => valueOf(grading()),
    /** Single changes that would give exactly one answer. */
    fixes: () => valueOf(fixing()) ?? [],
    /** The same board under its kind's other rules, where only that has an answer. */
    variant: () => valueOf(varying()),
  };
}
