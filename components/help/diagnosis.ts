import { createMemo, type Accessor } from 'solid-js';
import {
  edgesOfSolution,
  isProofDue,
  kindOf,
  variantOf,
  withVariant,
  type Ask,
  type JobInput,
  type Puzzle,
} from '../../engine/doors/kinds';
import type { WithEngine } from '../host/services';
import { createDeepMemo, createQuery, failureOf, valueOf } from '../state/query';

/** For whatever can do nothing until it knows how many answers there are. */
export async function askVerdict(ask: Ask, board: JobInput<'solve'>) {
  const result = await ask('solve', board);
  return isProofDue(result) ? ask('prove', { puzzle: board.puzzle }) : result;
}

/**
 * What the engine finds of a puzzle alone: first its answers and then, if `isThorough`, a long proof
 * where one is needed, and its level or what would mend it.
 */
export function createDiagnosis(
  { ask }: WithEngine,
  puzzle: Accessor<Puzzle | undefined>,
  isThorough: boolean,
) {
  const solving = createQuery(puzzle, (puzzle, signal) => ask('solve', { puzzle }, signal));
  const isDue = createMemo(() => isThorough && isProofDue(valueOf(solving()) ?? {}));
  const proving = createQuery(
    () => (isDue() ? puzzle() : undefined),
    (puzzle, signal) => ask('prove', { puzzle }, signal),
  );
  const isProving = () => proving().state === 'working';
  /** If the proof fails to run, the answer stands, unproved. */
  const result = () => valueOf(proving()) ?? valueOf(solving());
  const status = createMemo(() => (isProving() ? undefined : result()?.status));
  // A proof that adds no answer must not restart the replay, or the player's choice of answer.
  const answers = createDeepMemo(
    () => result()?.solutions.map((each) => edgesOfSolution(puzzle()!, each)) ?? [],
  );
  const puzzleIf = (...statuses: ReturnType<typeof status>[]) =>
    isThorough && statuses.includes(status()) ? puzzle() : undefined;

  const grading = createQuery(
    () => puzzleIf('unique'),
    (puzzle, signal) => ask('grade', { puzzle, status: 'unique' }, signal),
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
    /** Undefined until it is known, which may be long after there is an answer. */
    status,
    isProving,
    reason: () => (status() ? result()?.reason : undefined),
    /** Says so if the engine itself failed. */
    failure: () => failureOf(solving()),
    answers,
    difficulty: () => valueOf(grading())?.difficulty,
    /** The names of the harder techniques that it needs. */
    needs: () => valueOf(grading())?.needs ?? [],
    /** Single changes that would give exactly one answer. */
    fixes: () => valueOf(fixing()) ?? [],
    /** The same board under its kind's other rules, where only that has an answer. */
    variant: () => valueOf(varying()),
  };
}
