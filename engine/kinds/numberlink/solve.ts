import { shadeOf } from '../../core/geometry';
import type { Reason } from '../../core/reason';
import type { Budget } from '../../search/search';
import { findSolutions, type Solutions } from '../../search/solutions';
import { coverOf, linesOf } from './edition-2/cover';
import type { NumberlinkPuzzle } from './puzzle';
import { numberlinkReason } from './reasons';
import { numberlinkRules } from './rules';
import { slackened } from './slacken';
import { sweepFor } from './sweeping';
import { differFrom, straightCoverRules, tautLinkageRules } from './taut';

/**
 * Paths may run alongside themselves, which makes a direct proof of uniqueness very slow.
 * So it goes in three stages, and most boards end at the second.
 */
export function findLinkages(puzzle: NumberlinkPuzzle, budget: Budget): Solutions {
  const straight = findSolutions(straightCoverRules(puzzle), budget);
  if (straight.found.length === 2 || straight.cutShort) return straight;

  const [cover] = straight.found;
  const taut =
    (cover && sweepFor(coverOf(puzzle, cover), budget)) ??
    findSolutions(tautLinkageRules(puzzle, cover), budget, { wanted: 1 });
  const [slack] = taut.found;
  if (!slack) return cover ? { found: [cover], cutShort: taut.cutShort } : taut;

  // The pairs can be joined another way. Whether that can fill the board takes the real rules.
  const rules = numberlinkRules(puzzle);
  const start = linesOf(slackened(coverOf(puzzle, slack), budget));
  if (!cover) return findSolutions(rules, budget, { start });
  const other = findSolutions({ ...rules, clauses: [differFrom(cover)] }, budget, {
    wanted: 1,
    start,
  });
  return { found: [cover, ...other.found], cutShort: other.cutShort };
}

/** A path has one more cell of its ends' colour if they match, and none more if they differ. */
export function precheckNumberlink(puzzle: NumberlinkPuzzle): Reason | undefined {
  const ends = puzzle.pairs.flat();
  const surplus = ends.length / 2 - ends.filter((cell) => shadeOf(puzzle, cell) === 1).length;
  if (surplus === (puzzle.rows * puzzle.cols) % 2) return undefined;
  return numberlinkReason('checkerboard', { cells: ends });
}
