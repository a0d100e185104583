import { Deducer } from './deducer';
import type { EdgeId } from './grid';
import type { Literal } from './literal';
import { probe } from './probing';
import { UNNAMED, type RuleUse } from './rule';
import type { RuleSet } from './rule-set';
import { Search, type Budget } from './search';

export interface Solutions {
  /** The lines of each solution found. */
  found: EdgeId[][];
  /** Whether the budget ran out before the question was settled. */
  cutShort: boolean;
  /** With no solution: the rule that fails, and where. */
  failure?: RuleUse;
}

const TROUBLE_EDGES = 4;

export interface Question {
  /** How many solutions are enough. */
  wanted?: number;
  givens?: Literal[];
  /** The lines to try first. */
  start?: EdgeId[];
}

/** Looks for solutions that agree with the `givens`: by default, up to two. */
export function findSolutions(
  rules: RuleSet,
  budget: Budget,
  { wanted = 2, givens, start }: Question = {},
): Solutions {
  const deducer = new Deducer(rules, givens);
  if (deducer.consistent && rules.probesFirst && !probe(deducer)) {
    return { found: [], cutShort: false, failure: deducer.trail.describeConflict() };
  }
  const search = new Search(deducer, rules, budget);
  if (start) search.branching.prefer(start);
  const found: EdgeId[][] = [];
  for (;;) {
    const outcome = search.run();
    if (outcome === 'limit') return { found, cutShort: true };
    if (outcome === 'exhausted') {
      return { found, cutShort: false, failure: found.length > 0 ? undefined : failureOf(search) };
    }
    if (found.push(search.lines()) === wanted) return { found, cutShort: false };
    search.rejectSolution();
  }
}

/** After real searching no single rule is to blame, so point to where it kept failing. */
function failureOf({ deducer, branching }: Search): RuleUse {
  if (!deducer.consistent) return deducer.trail.describeConflict();
  const cells = branching.mostActive(TROUBLE_EDGES).flatMap((edge) => deducer.grid.cellsOf(edge));
  return { ...UNNAMED, cells: [...new Set(cells)] };
}
