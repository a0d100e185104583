import type { NumberlinkPuzzle } from '../puzzle';
import { findAnswers, type Answers } from '../search/answers';
import type { Budget } from '../search/search';
import { numberlinkRules } from './rules';
import { differFrom, straightCoverRules, tautLinkageRules } from './taut';

/**
 * Paths may run alongside themselves, which makes a direct proof of uniqueness very slow.
 * So it goes in three stages, and most boards end at the second.
 */
export function findLinkAnswers(puzzle: NumberlinkPuzzle, budget: Budget): Answers {
  const straight = findAnswers(straightCoverRules(puzzle), budget);
  if (straight.found.length === 2 || straight.cutShort) return straight;

  const [cover] = straight.found;
  const taut = findAnswers(tautLinkageRules(puzzle, cover), budget, { wanted: 1 });
  const [slack] = taut.found;
  if (!slack) return cover ? { found: [cover], cutShort: taut.cutShort } : taut;

  // The pairs can be joined another way. Whether that can fill the board takes the real rules.
  const rules = numberlinkRules(puzzle);
  if (!cover) return findAnswers(rules, budget, { start: slack });
  const other = findAnswers(
    { ...rules, clauses: (require) => differFrom(cover, require) },
    budget,
    { wanted: 1, start: slack },
  );
  return { found: [cover, ...other.found], cutShort: other.cutShort };
}
