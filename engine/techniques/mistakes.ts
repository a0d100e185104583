import type { EdgeId } from '../search/grid';
import { edgeOf, isLine, type Literal } from '../search/literal';
import type { RuleSet } from '../search/rule-set';
import { Budget } from '../search/search';
import { findSolutions } from '../search/solutions';

/** Shared by all the searches that one hint makes on a board with several solutions. */
const NODE_LIMIT = 50_000;

export interface Judgement {
  /** The lines of a solution that agrees with every mark but the wrong ones. */
  solution: Set<EdgeId>;
  wrong: Literal[];
  /** False if the search ran out, so that some other solution might allow those marks. */
  certain: boolean;
}

/** Takes the marks in order. One is wrong if no solution has it along with those kept before it. */
export function judgeMarks(
  rules: RuleSet,
  marks: Literal[],
  solution: EdgeId[],
  isOnly: boolean,
): Judgement {
  const judgement: Judgement = { solution: new Set(solution), wrong: [], certain: true };
  const budget = new Budget(NODE_LIMIT);
  const kept: Literal[] = [];
  const fits = (mark: Literal) => judgement.solution.has(edgeOf(mark)) === isLine(mark);
  for (const mark of marks) {
    if (!fits(mark) && !isOnly) {
      const { found, cutShort } = findSolutions(rules, budget, {
        wanted: 1,
        givens: [...kept, mark],
      });
      if (found[0]) judgement.solution = new Set(found[0]);
      if (cutShort) judgement.certain = false;
    }
    (fits(mark) ? kept : judgement.wrong).push(mark);
  }
  return judgement;
}
