import { failureReason } from './failure';
import { kindOf } from './kinds';
import { reason, type Puzzle, type Reason, type Solution } from './puzzle';
import { findAnswers } from './search/answers';
import { gridOf } from './search/grid';
import { Budget } from './search/search';
import { validate } from './validate';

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
  const kind = kindOf(puzzle);
  const hopeless = kind.precheck?.(puzzle);
  if (hopeless) return { status: 'none', solutions: [], nodes: 0, reason: hopeless };

  const limit = options?.nodeLimit ?? DEFAULT_NODE_LIMIT;
  const budget = new Budget(Number.isNaN(limit) ? DEFAULT_NODE_LIMIT : limit);
  const { found, cutShort, failure } =
    kind.findAnswers?.(puzzle, budget) ?? findAnswers(kind.rules(puzzle), budget);
  const grid = gridOf(puzzle);
  const solutions = found.map((lines) =>
    kind.trace(
      puzzle,
      lines.map((edge) => grid.cellsOf(edge)),
    ),
  );
  const nodes = budget.spent;

  if (failure) return { status: 'none', solutions, nodes, reason: failureReason(puzzle, failure) };
  if (!cutShort) return { status: found.length > 1 ? 'multiple' : 'unique', solutions, nodes };
  if (found.length > 0) {
    const message = 'The search timed out before it could prove that this is the only solution.';
    return { status: 'unproved', solutions, nodes, reason: reason('unproved', message) };
  }
  const message = `The search timed out after ${nodes} tries, with no solution found or ruled out.`;
  return { status: 'limit', solutions, nodes, reason: reason('limit', message) };
}
