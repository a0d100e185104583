import { Deducer } from '../search/deducer';
import { not } from '../search/literal';
import type { RuleSet } from '../search/rule-set';
import { refutedLiterals } from './suppositions';

/** Finishing too early takes a look at the whole board, though the search sees it for nothing. */
export function directRulesOf(rules: RuleSet): RuleSet {
  const { judge } = rules;
  return {
    ...rules,
    judge(fragments, end, other) {
      const rule = judge(fragments, end, other);
      return rule === 'early-finish' ? undefined : rule;
    },
  };
}

/** How often a person would be stuck at each tier, solving by the simplest means that work. */
export interface Depth {
  wholeBoardRounds: number;
  suppositionRounds: number;
  /** False if even suppositions stall, so that a step must be revealed. */
  finished: boolean;
}

/**
 * A round takes all that its tier shows at once, so the counts are facts about the puzzle and
 * do not depend on the order in which anything is tried.
 */
export function measureDepth(rules: RuleSet): Depth {
  const direct = new Deducer(directRulesOf(rules));
  const depth = { wholeBoardRounds: 0, suppositionRounds: 0, finished: direct.consistent };
  if (direct.isComplete || !direct.consistent) return depth;

  const deducer = new Deducer(rules);
  if (deducer.trail.length > direct.trail.length) depth.wholeBoardRounds++;
  while (depth.finished && !deducer.isComplete) {
    let proved = rules.surveys.flatMap((survey) => survey(deducer)).flatMap(({ proves }) => proves);
    if (proved.length > 0) depth.wholeBoardRounds++;
    else {
      proved = refutedLiterals(deducer).map(not);
      depth.suppositionRounds++;
    }
    depth.finished = proved.length > 0 && deducer.give(proved);
  }
  return depth;
}
