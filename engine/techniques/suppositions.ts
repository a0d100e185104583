import type { Deducer } from '../search/deducer';
import type { Finding } from '../search/findings';
import { not, type Literal } from '../search/literal';
import { refutedLiterals } from '../search/probing';
import type { RuleUse } from '../search/rule';
import { proofOf } from './proof';

/** "If this edge went that way, the direct rules would run into a contradiction." */
export interface Supposition extends Finding {
  rule: 'supposition';
  /** What was supposed, then each consequence that the contradiction needs. */
  chain: Literal[];
  outcome: RuleUse;
}

export const isSupposition = (use: RuleUse): use is Supposition => use.rule === 'supposition';

export function suppositionSteps(deducer: Deducer): Supposition[] {
  const { trail } = deducer;
  const start = trail.length;
  return refutedLiterals(deducer).map((literal) => {
    deducer.suppose(literal);
    const { known, steps } = proofOf(trail, trail.conflictPremises(), start);
    const outcome = trail.describeConflict();
    deducer.backtrack(0);
    return {
      rule: 'supposition',
      cells: outcome.cells,
      premises: known,
      proves: [not(literal)],
      chain: steps,
      outcome,
    };
  });
}
