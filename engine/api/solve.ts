import type { Solution } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { heavyKindOf, keysOf } from '../kinds/heavy';
import type { Puzzle } from '../kinds/light';
import { gridOf } from '../search/grid';
import { isProofDue, searchReason } from '../search/reasons';
import { explainFailure } from '../search/rules';
import { Budget, findSolutions } from '../search/search';
import { validate } from './check';

export interface SolveResult {
  status: 'unique' | 'multiple' | 'none' | 'unproved' | 'limit' | 'invalid';
  /** Two if multiple; one if unique, or unproved (the search ended before the proof). */
  solutions: Solution[];
  /** Search decisions: the same on every machine, and 0 if a pre-check answered. */
  nodes: number;
  reason?: Reason;
}

/** A few seconds of work on the hardest boards. */
const DEFAULT_NODE_LIMIT = 100_000;

/** With `prove: false` it stops at the first answer, which is `unproved` unless more is known by then. */
export function solve(
  puzzle: Puzzle,
  options?: { nodeLimit?: number; prove?: boolean },
): SolveResult {
  return solveWithin(puzzle, options?.prove === false ? 0 : Infinity, options?.nodeLimit);
}

/** Spends at most `proofLimit` decisions after the first answer. */
export function solveWithin(puzzle: Puzzle, proofLimit: number, nodeLimit?: number): SolveResult {
  const invalid = validate(puzzle);
  if (invalid) return { status: 'invalid', solutions: [], nodes: 0, reason: invalid };
  const kind = heavyKindOf(puzzle);
  const hopeless = kind.precheck?.(puzzle);
  if (hopeless) return { status: 'none', solutions: [], nodes: 0, reason: hopeless };

  const limit = (Number.isNaN(nodeLimit) ? undefined : nodeLimit) ?? DEFAULT_NODE_LIMIT;
  const budget = new Budget(limit, proofLimit);
  const { found, cutShort, failure } =
    kind.findSolutions?.(puzzle, budget) ??
    findSolutions(kind.rules(puzzle), budget, { onFound: budget.startProof });
  const grid = gridOf(puzzle);
  const solutions = found.map((lines) =>
    kind.solutionOf(
      puzzle,
      lines.map((edge) => grid.cellsOf(edge)),
    ),
  );
  const nodes = budget.spent;

  if (failure)
    return {
      status: 'none',
      solutions,
      nodes,
      reason: explainFailure(failure, kind.failures(puzzle)),
    };
  if (!cutShort) return { status: found.length > 1 ? 'multiple' : 'unique', solutions, nodes };
  if (found.length === 0)
    return { status: 'limit', solutions, nodes, reason: searchReason('limit', { nodes }) };
  const reason = searchReason(budget.limit < limit ? 'unproved/stopped' : 'unproved');
  return { status: 'unproved', solutions, nodes, reason };
}

/** The page's board, the editor's, and a game of each kind may all be in use at once. */
const BOARDS_REMEMBERED = 8;
/** By board. The results are shared: do not change them. */
const remembered = new Map<string, SolveResult>();

function remember(puzzle: Puzzle, work: (known?: SolveResult) => SolveResult): SolveResult {
  if (validate(puzzle)) return solve(puzzle);
  const key = JSON.stringify(puzzle, keysOf(puzzle));
  const result = work(remembered.get(key));
  remembered.delete(key);
  remembered.set(key, result);
  if (remembered.size > BOARDS_REMEMBERED) remembered.delete(remembered.keys().next().value!);
  return result;
}

/** `solve`, for the calls that come one after another on one board. */
export const solveOnce = (puzzle: Puzzle) =>
  remember(puzzle, (known) => (known && !isProofDue(known) ? known : solve(puzzle)));

/** About a tenth of a second. It is enough to prove any daily, and most boards up to 15x15. */
export const BRIEF_PROOF = 1000;

/**
 * Like `solveOnce`, but it makes only a brief try at the proof. A caller that has had the proof made
 * elsewhere gives its `status`; it is trusted only where the brief try settles nothing. A `multiple` may then come with one solution.
 */
export function solveSoon(puzzle: Puzzle, status?: SolveResult['status']): SolveResult {
  const result = remember(puzzle, (known) => known ?? solveWithin(puzzle, BRIEF_PROOF));
  const isSettled = result.status === 'unproved' && (status === 'unique' || status === 'multiple');
  return isSettled ? { status, solutions: result.solutions, nodes: result.nodes } : result;
}
