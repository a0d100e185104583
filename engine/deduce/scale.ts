import type { Cell, Difficulty } from '../puzzle';
import { findAnswers } from '../search/answers';
import type { EdgeId } from '../search/grid';
import type { RuleSet } from '../search/rule-set';
import { Budget } from '../search/search';
import { measureDepth } from './depth';

/** A puzzle seen as clues that can be taken away. */
export interface Clues {
  removable: Cell[];
  /** The rules with only these of the removable clues. */
  rulesWith(kept: Cell[]): RuleSet;
}

/** Decisions allowed to settle whether one clue is spare. Seeds depend on it only when it is reached. */
const SPARE_CLUE_LIMIT = 60_000;

/** The scale of Zip and Pearl, short of asking whether a clue is spare. */
export function levelOf(rules: RuleSet): Difficulty {
  const { finished, wholeBoardRounds, suppositionRounds } = measureDepth(rules);
  if (!finished) return 'expert';
  if (suppositionRounds > 1) return 'hard';
  return wholeBoardRounds + suppositionRounds > 0 ? 'medium' : 'easy';
}

export function gradeByDeduction(clues: Clues): Difficulty {
  const { removable } = clues;
  const level = levelOf(clues.rulesWith(removable));
  if (level !== 'hard') return level;
  const isNeeded = (clue: Cell) =>
    staysUnique(
      clues,
      removable.filter((other) => other !== clue),
    ) === false;
  return removable.every(isNeeded) ? 'expert' : 'hard';
}

/** Whether these clues alone leave one solution. Gives nothing if the search cannot tell. */
export function staysUnique(clues: Clues, kept: Cell[], solution?: EdgeId[]): boolean | undefined {
  const { found, cutShort } = findAnswers(clues.rulesWith(kept), new Budget(SPARE_CLUE_LIMIT), {
    start: solution,
  });
  return cutShort ? undefined : found.length === 1;
}
