import type { Deducer } from '../search/deducer';
import type { Finding } from '../search/findings';
import { cross, line, not, type Literal } from '../search/literal';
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

/** Every open literal that the direct rules refute. The deducer is left as it was. */
export function refutedLiterals(deducer: Deducer): Literal[] {
  const { trail, grid } = deducer;
  const refuted: Literal[] = [];
  // What follows from a supposition that stands cannot fall by itself.
  const stands = new Uint8Array(trail.holds.length);
  const start = trail.length;
  for (let edge = 0; edge < grid.edgeCount; edge++) {
    if (!trail.isOpen(edge)) continue;
    for (let literal = line(edge); literal <= cross(edge); literal++) {
      if (stands[literal]) continue;
      if (!deducer.suppose(literal)) refuted.push(literal);
      else for (let at = start; at < trail.length; at++) stands[trail.literals[at]!] = 1;
      deducer.backtrack(0);
    }
  }
  return refuted;
}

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
