import type { JoinJudge, LocalRules } from './local-rules';
import type { RegionRule } from './rule-set';

/**
 * A closed list of the rules that some reasoning may use, beyond each cell's count of lines.
 * Edition 1 has one for each kind, so a rule that the search gains changes no seed or grade.
 */
export interface RuleList {
  /** The join rules and clause sets that are seen at a glance. */
  direct: string[];
  /** Those that the search sees for nothing, but a person only by looking over the whole board. */
  wholeBoard: string[];
  /** Simplest first. */
  regions: RegionRule[];
}

export const directRules = (rules: LocalRules, list: RuleList) => only(rules, list.direct);

export const listedRules = (rules: LocalRules, list: RuleList) =>
  only(rules, [...list.direct, ...list.wholeBoard]);

/** The same board, without any join rule or clause set that is not named. */
export function only(rules: LocalRules, names: string[]): LocalRules {
  const joinRules = rules.joinRules.filter(({ code }) => names.includes(code));
  const judge: JoinJudge = (fragments, end, other) => {
    const rule = rules.judge(fragments, end, other);
    return rule && joinRules.includes(rule) ? rule : undefined;
  };
  return {
    ...rules,
    joinRules,
    judge: joinRules.length < rules.joinRules.length ? judge : rules.judge,
    clauses: rules.clauses.filter(({ name }) => names.includes(name)),
  };
}
