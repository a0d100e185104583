import { shadeOf } from '../../core/geometry';
import type { Reason } from '../../core/reason';
import type { EdgeId } from '../../search/grid';
import { Propagator } from '../../search/propagator';
import type { RuleSet } from '../../search/rules';
import { findSolutions, type Budget, type Solutions } from '../../search/search';
import { differFrom, noUTurnRules, canonicalLinkageRules } from './canonical';
import { fillDiagonally } from './fill/fill';
import { linkageOf, linesOf, withSquareSwapped, lengthened } from './linkage';
import { findAnyLinkage, findSecondLinkage } from './other-linkage';
import type { NumberlinkPuzzle } from './puzzle';
import { numberlinkReason } from './reasons';
import { numberlinkRules } from './rules';

/**
 * Finds up to two solutions. Paths may run alongside themselves, so a direct proof of uniqueness
 * would have to rule out every small detour, which is very slow. Instead there are three stages,
 * and most boards end at the second:
 *
 * 1. Search for solutions with no U-turn, first by the diagonal fill. Two of those settle the question.
 * 2. Ask whether any other linkage exists, even with empty cells. If none does, the solution is
 *    unique.
 * 3. Otherwise search under the real rules, starting from that other linkage.
 */
export function findLinkages(puzzle: NumberlinkPuzzle, budget: Budget): Solutions {
  const sparse = puzzle.emptyCells && twoRouted(puzzle);
  if (sparse) return { found: sparse, cutShort: false };

  // Where cells may stay empty, a full linkage only speeds up stage 2, so stage 1 gets a tenth of
  // the budget.
  const first = budget.within(budget.limit / (puzzle.emptyCells ? 10 : 1), (share) => {
    const quick = fillDiagonally(puzzle, share);
    if (quick) return { found: [quick], cutShort: false };
    return findSolutions(noUTurnRules(puzzle), share, { wanted: 1 });
  });
  if (first.cutShort && !puzzle.emptyCells) return first;
  const [filled] = first.found;
  if (filled) {
    budget.startProof();
    if (!budget.left) return { found: [filled], cutShort: true };
    const { found, cutShort } = findOtherThan(filled, noUTurnRules(puzzle), budget);
    if (found[1] || cutShort) return { found, cutShort };
  }

  const canonical = filled
    ? findSecondLinkage(puzzle, filled, budget)
    : findAnyLinkage(puzzle, budget, first.failure?.cells);
  const [otherLinkage] = canonical.found;
  if (!otherLinkage) return filled ? { found: [filled], cutShort: canonical.cutShort } : canonical;
  if (puzzle.emptyCells) return withAnother(puzzle, otherLinkage, budget, filled);

  // Stage 3: the pairs can be joined another way, but that counts only if it can fill the board.
  const rules = numberlinkRules(puzzle);
  const start = linesOf(lengthened(linkageOf(puzzle, otherLinkage), budget));
  if (!filled) return findSolutions(rules, budget, { start, onFound: budget.startProof });
  return findOtherThan(filled, rules, budget, start);
}

/** Gives `known`, followed by another solution if it finds one. */
function findOtherThan(
  known: EdgeId[],
  rules: RuleSet,
  budget: Budget,
  start?: EdgeId[],
): Solutions {
  const clauses = [...rules.clauses, differFrom(known)];
  const { found, cutShort } = findSolutions({ ...rules, clauses }, budget, { wanted: 1, start });
  return { found: [known, ...found], cutShort };
}

/**
 * Two linkages, by routing. A roomy board has many, but is the slowest kind to search, so this goes
 * first.
 */
function twoRouted(puzzle: NumberlinkPuzzle): EdgeId[][] | undefined {
  const rules = numberlinkRules(puzzle);
  const first = rules.roughSolution?.(new Propagator(rules), 0);
  const second = first && withSquareSwapped(linkageOf(puzzle, first));
  return second && [first, linesOf(second)];
}

/**
 * Where cells may stay empty, every linkage is a solution, so this only has to find a second:
 * `filled`, or `canonical` with one square swapped, or else another canonical linkage.
 */
function withAnother(
  puzzle: NumberlinkPuzzle,
  canonical: EdgeId[],
  budget: Budget,
  filled?: EdgeId[],
): Solutions {
  if (filled) return { found: [filled, canonical], cutShort: false };
  const swapped = withSquareSwapped(linkageOf(puzzle, canonical));
  if (swapped) return { found: [canonical, linesOf(swapped)], cutShort: false };
  budget.startProof();
  return findOtherThan(canonical, canonicalLinkageRules(puzzle), budget);
}

/**
 * On a checkerboard, a path with both ends on one colour has one extra cell of that colour, and any
 * other path has as many of each. These extras must add up to the board's own.
 */
export function precheckNumberlink(puzzle: NumberlinkPuzzle): Reason | undefined {
  if (puzzle.emptyCells) return undefined;
  const ends = puzzle.pairs.flat();
  const surplus = ends.length / 2 - ends.filter((cell) => shadeOf(puzzle, cell) === 1).length;
  if (surplus === (puzzle.rows * puzzle.cols) % 2) return undefined;
  return numberlinkReason('checkerboard', { cells: ends });
}
