import type { Cell, Difficulty, Size } from '../../core/puzzle';
import { Deducer } from '../../search/deducer';
import type { EdgeId } from '../../search/grid';
import { not } from '../../search/literal';
import { refutedLiterals } from '../../search/probing';
import { directRules, listedRules, type RuleList } from '../../search/rule-list';
import type { RuleSet } from '../../search/rule-set';
import { Budget } from '../../search/search';
import { findSolutions } from '../../search/solutions';

/** A puzzle seen as clues that can be taken away. */
export interface Clues {
  /** The edition's closed list of rules for this kind. */
  ruleList: RuleList;
  removable: Cell[];
  /** The rules with only these of the removable clues. */
  rulesWith(kept: Cell[]): RuleSet;
}

/** Decisions allowed to settle whether one clue is spare. Seeds depend on it only when it is reached. */
const SPARE_CLUE_LIMIT = 60_000;

/** How often a person would be stuck at each tier, solving by the simplest means that work. */
interface Depth {
  wholeBoardRounds: number;
  suppositionRounds: number;
  /** False if even suppositions stall, so that a step must be revealed. */
  finished: boolean;
}

/**
 * A round takes all that its tier shows at once, so the counts are facts about the puzzle and
 * do not depend on the order in which anything is tried.
 */
function measureDepth(rules: RuleSet, list: RuleList): Depth {
  const direct = new Deducer(directRules(rules, list));
  const depth = { wholeBoardRounds: 0, suppositionRounds: 0, finished: direct.consistent };
  if (direct.isComplete || !direct.consistent) return depth;

  const deducer = new Deducer(listedRules(rules, list));
  if (deducer.trail.length > direct.trail.length) depth.wholeBoardRounds++;
  while (depth.finished && !deducer.isComplete) {
    let proved = list.regions.flatMap((rule) => rule(deducer)).flatMap(({ proves }) => proves);
    if (proved.length > 0) depth.wholeBoardRounds++;
    else {
      proved = refutedLiterals(deducer).map(not);
      depth.suppositionRounds++;
    }
    depth.finished = proved.length > 0 && deducer.give(proved);
  }
  return depth;
}

/** The level of a board with only the `kept` clues, short of asking whether one is spare. */
export function levelOf(clues: Clues, kept: Cell[]): Difficulty {
  const { finished, wholeBoardRounds, suppositionRounds } = measureDepth(
    clues.rulesWith(kept),
    clues.ruleList,
  );
  if (!finished) return 'expert';
  if (suppositionRounds > 1) return 'hard';
  return wholeBoardRounds + suppositionRounds > 0 ? 'medium' : 'easy';
}

export function gradeByDeduction(clues: Clues): Difficulty {
  const { removable } = clues;
  const level = levelOf(clues, removable);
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
  const { found, cutShort } = findSolutions(clues.rulesWith(kept), new Budget(SPARE_CLUE_LIMIT), {
    start: solution,
  });
  return cutShort ? undefined : found.length === 1;
}

/** An attempt costs about as much as its board has cells. */
export const attemptsFor = ({ rows, cols }: Size) => Math.ceil(400_000 / (rows * cols));
