import { shadeOf } from '../../core/geometry';
import type { Reason } from '../../core/reason';
import { Deducer } from '../../search/deducer';
import type { EdgeId } from '../../search/grid';
import { Budget } from '../../search/search';
import { findSolutions, type Solutions } from '../../search/solutions';
import { coverOf, linesOf } from './generator/cover';
import type { NumberlinkPuzzle } from './puzzle';
import { numberlinkReason } from './reasons';
import { numberlinkRules } from './rules';
import { nudge, slackened } from './slacken';
import { sweepFor } from './sweeping';
import { differFrom, straightCoverRules, tautLinkageRules } from './taut';

/**
 * Paths may run alongside themselves, which makes a direct proof of uniqueness very slow.
 * So it goes in three stages, and most boards end at the second.
 */
export function findLinkages(puzzle: NumberlinkPuzzle, budget: Budget): Solutions {
  const sparse = puzzle.emptyCells && twoRouted(puzzle);
  if (sparse) return { found: sparse, cutShort: false };

  // Where cells may stay empty, a cover is only a short cut to the proof.
  const share = new Budget(puzzle.emptyCells ? Math.floor(budget.limit / 10) : budget.limit);
  const straight = findSolutions(straightCoverRules(puzzle), share);
  budget.spent += share.spent;
  if (straight.found.length === 2 || (straight.cutShort && !puzzle.emptyCells)) return straight;

  const [cover] = straight.found;
  const taut =
    (cover && sweepFor(coverOf(puzzle, cover), budget)) ??
    findSolutions(tautLinkageRules(puzzle, cover), budget, { wanted: 1 });
  const [slack] = taut.found;
  if (!slack) return cover ? { found: [cover], cutShort: taut.cutShort } : taut;
  if (puzzle.emptyCells) return withAnother(puzzle, slack, budget, cover);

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

/** A board with room to spare has many linkages, but is the slowest to search. */
function twoRouted(puzzle: NumberlinkPuzzle): EdgeId[][] | undefined {
  const rules = numberlinkRules(puzzle);
  const first = rules.roughSolution?.(new Deducer(rules), 0);
  const second = first && nudge(coverOf(puzzle, first));
  return second && [first, linesOf(second)];
}

/** Where cells may stay empty, every linkage is an answer, and any other pulls taut to this one or to another. */
function withAnother(
  puzzle: NumberlinkPuzzle,
  taut: EdgeId[],
  budget: Budget,
  cover?: EdgeId[],
): Solutions {
  if (cover) return { found: [cover, taut], cutShort: false };
  const nudged = nudge(coverOf(puzzle, taut));
  if (nudged) return { found: [taut, linesOf(nudged)], cutShort: false };
  const other = findSolutions(tautLinkageRules(puzzle, taut), budget, { wanted: 1 });
  return { found: [taut, ...other.found], cutShort: other.cutShort };
}

/** A path has one more cell of its ends' colour if they match, and none more if they differ. */
export function precheckNumberlink(puzzle: NumberlinkPuzzle): Reason | undefined {
  if (puzzle.emptyCells) return undefined;
  const ends = puzzle.pairs.flat();
  const surplus = ends.length / 2 - ends.filter((cell) => shadeOf(puzzle, cell) === 1).length;
  if (surplus === (puzzle.rows * puzzle.cols) % 2) return undefined;
  return numberlinkReason('checkerboard', { cells: ends });
}
