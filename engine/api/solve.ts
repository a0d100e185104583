import type { Solution } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { heavyKindOf, keysOf } from '../kinds/heavy';
import type { Puzzle } from '../kinds/light';
import { gridOf } from '../search/grid';
import { searchReason } from '../search/reasons';
import { explainFailure } from '../search/rules';
import { Budget, findSolutions } from '../search/search';
import { validate } from './check';

export interface SolveResult {
  status: 'unique' | 'multiple' | 'none' | 'unproved' | 'limit' | 'invalid';
  /** Two if multiple; one if unique, or unproved (the limit came before the proof). */
  solutions: Solution[];
  /** Search decisions: the same on every machine, and 0 if a pre-check answered. */
  nodes: number;
  reason?: Reason;
}

/** A few seconds of work on the hardest boards. */
const DEFAULT_NODE_LIMIT = 100_000;

export function solve(puzzle: Puzzle, options?: { nodeLimit?: number }): SolveResult {
  const invalid = validate(puzzle);
  if (invalid) return { status: 'invalid', solutions: [], nodes: 0, reason: invalid };
  const kind = heavyKindOf(puzzle);
  const hopeless = kind.precheck?.(puzzle);
  if (hopeless) return { status: 'none', solutions: [], nodes: 0, reason: hopeless };

  const limit = options?.nodeLimit ?? DEFAULT_NODE_LIMIT;
  const budget = new Budget(Number.isNaN(limit) ? DEFAULT_NODE_LIMIT : limit);
  const { found, cutShort, failure } =
    kind.findSolutions?.(puzzle, budget) ?? findSolutions(kind.rules(puzzle), budget);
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
  if (found.length > 0)
    return { status: 'unproved', solutions, nodes, reason: searchReason('unproved') };
  return { status: 'limit', solutions, nodes, reason: searchReason('limit', { nodes }) };
}

/** The page's board, the editor's, and a game of each kind may all be in use at once. */
const BOARDS_REMEMBERED = 8;
const remembered = new Map<string, SolveResult>();

/** `solve`, for the calls that come one after another on one board. The result is shared: do not change it. */
export function solveOnce(puzzle: Puzzle): SolveResult {
  if (validate(puzzle)) return solve(puzzle);
  const key = JSON.stringify(puzzle, keysOf(puzzle));
  const result = remembered.get(key) ?? solve(puzzle);
  remembered.delete(key);
  remembered.set(key, result);
  if (remembered.size > BOARDS_REMEMBERED) remembered.delete(remembered.keys().next().value!);
  return result;
}
