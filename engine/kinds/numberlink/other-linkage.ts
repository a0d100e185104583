/** Stage 2 of `solve.ts`: is there a linkage that stage 1 did not find, even one with empty cells? */

import type { Cell } from '../../core/puzzle';
import type { EdgeId } from '../../search/grid';
import { UNNAMED } from '../../search/rules';
import { findSolutions, type Budget, type Solutions } from '../../search/search';
import { canonicalLinkageRules } from './canonical';
import { linesOf, linkageOf, type Linkage } from './linkage';
import type { NumberlinkPuzzle } from './puzzle';
import { lookahead } from './sweep/lookahead';
import { createFailureCache } from './sweep/pruning';
import { sweep } from './sweep/sweep';
import type { Fuel } from './windings/fronts';
import { canCountWindings, countWindings, isOnlyWinding } from './windings/windings';

/**
 * Work is counted in the cells that a sweep visits. This many take about as long as one decision of
 * the search.
 */
const VISITS_PER_DECISION = 1000;
const WINDING_WORK = 100e6;
const FIRST_TURN_WORK = 400_000;
/**
 * The longest turn of a sweep. It is patient only if the windings have shown that there is
 * something to find.
 */
const BRIEF_WORK = 2e6;
const PATIENT_WORK = 30e6;
/** The sweep settles no board larger than this, and its recursion would run too deep. */
const MOST_CELLS = 625;
const FAILURE_BITS = 19;
const ROTATIONS = [0, 1, 2, 3];
/** In decisions. */
const BRIEF_SEARCH = 200;

const workLeft = (budget: Budget, most: number) =>
  Math.min(most, budget.left * VISITS_PER_DECISION);
const pay = (budget: Budget, work: number) =>
  (budget.spent += Math.ceil(work / VISITS_PER_DECISION));

function withFuel<Result>(budget: Budget, count: (fuel: Fuel) => Result): Result {
  const work = workLeft(budget, WINDING_WORK);
  const fuel = { left: work };
  const result = count(fuel);
  pay(budget, work - Math.max(0, fuel.left));
  return result;
}

/**
 * Searches for a linkage other than one that fills the board. The search is the last resort. On a
 * board that is too roomy for windings it is unlikely to finish a proof, so there it gets only a tenth
 * of the budget, in which it may still find a linkage.
 */
export function findSecondLinkage(
  puzzle: NumberlinkPuzzle,
  filled: EdgeId[],
  budget: Budget,
): Solutions {
  const search = (share: Budget) =>
    findSolutions(canonicalLinkageRules(puzzle, filled), share, { wanted: 1 });
  if (puzzle.rows * puzzle.cols > MOST_CELLS) return search(budget);
  const parts = canCountWindings(puzzle, 2 * puzzle.pairs.length) ? 10 : 1;
  return (
    findOtherLinkage(linkageOf(puzzle, filled), budget) ??
    budget.within(budget.left / parts, search)
  );
}

/** Counts windings, and then sweeps. Returns nothing if neither settles it. */
export function findOtherLinkage(filled: Linkage, budget: Budget): Solutions | undefined {
  const isOnly = withFuel(budget, (fuel) => isOnlyWinding(filled, fuel));
  if (isOnly) return { found: [], cutShort: false };

  // Counting windings can show that there is another linkage but not which cells it takes, so a
  // sweep must find it. One rotation is often far cheaper than another, so the four take turns.
  const most = isOnly === false ? PATIENT_WORK : BRIEF_WORK;
  const failures = createFailureCache(Math.max(filled.rows, filled.cols) + 1, FAILURE_BITS);
  for (let turn = FIRST_TURN_WORK; turn <= most; turn *= 2)
    for (const rotation of ROTATIONS) {
      if (!budget.left) return undefined;
      const work = workLeft(budget, turn);
      const { other, isOnly, spent } = sweep(filled, rotation, failures, work, lookahead);
      pay(budget, Math.min(spent, work));
      if (other || isOnly) return { found: other ? [linesOf(other)] : [], cutShort: false };
    }
  return undefined;
}

/**
 * For a board where stage 1 found no answer, and failed most often at the `trouble` cells. A brief search
 * goes first, since it can name the rule that fails. After that, counting windings is far quicker
 * than searching at showing that there is no linkage: the count is never too low, so 0 is a proof.
 */
export function findAnyLinkage(
  puzzle: NumberlinkPuzzle,
  budget: Budget,
  trouble: Cell[] = [],
): Solutions {
  const search = (share: Budget) =>
    findSolutions(canonicalLinkageRules(puzzle), share, { wanted: 1 });
  const brief = budget.within(BRIEF_SEARCH, search);
  if (!brief.cutShort) return brief;
  const { cols, pairs } = puzzle;
  const pegs = pairs.flatMap((ends, index) =>
    ends.map((cell) => ({ x: cell % cols, y: (cell / cols) | 0, pair: index + 1 })),
  );
  if (withFuel(budget, (fuel) => countWindings(puzzle, pegs, fuel)) !== 0) return search(budget);
  return { found: [], cutShort: false, failure: { ...UNNAMED, cells: trouble } };
}
