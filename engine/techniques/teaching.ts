import type { Cell } from '../core/puzzle';
import type { RuleList } from '../search/rule-list';

/** The words for one rule, given the cells where it is used. */
export interface RuleWords {
  /** What breaking the rule would do, to follow "would". */
  broken(cells: Cell[]): string;
  /** The rule itself, where that says more than what breaking it would do. */
  stated?(cells: Cell[]): string;
}

/** A kind's own words for one puzzle. */
export interface Vocabulary {
  /** What to call a cell by its clue, such as "the 4". */
  clueName?(cell: Cell): string | undefined;
  /** By code, plainest first. */
  rules: Record<string, RuleWords>;
}

/** All that hints need from a kind. */
export interface Teaching<P> {
  ruleList(puzzle: P): RuleList;
  vocabulary(puzzle: P): Vocabulary;
}
