import { shadeOf } from '../../core/geometry';
import type { Reason } from '../../core/reason';
import type { EdgeId } from '../../search/grid';
import { Propagator } from '../../search/propagator';
import { Budget, findSolutions, type Solutions } from '../../search/search';
import { differFrom, noUTurnRules, canonicalLinkageRules } from './canonical';
import { linkageOf, linesOf, withSquareSwapped, lengthened, type Linkage } from './linkage';
import type { NumberlinkPuzzle } from './puzzle';
import { numberlinkReason } from './reasons';
import { numberlinkRules } from './rules';
import { lookahead } from './sweep/lookahead';
import { createFailureCache } from './sweep/pruning';
import { sweep, workFor, type SweepResult } from './sweep/sweep';
import { isOnlyWinding } from './windings/windings';

/**
 * Finds up to two solutions. Paths may run alongside themselves, so a direct proof of uniqueness
 * would have to rule out every small detour, which is very slow. Instead there are three stages,
 * and most boards end at the second:
 *
 * 1. Search for solutions with no U-turn. Two of those settle the question.
 * 2. Ask whether any other linkage exists, even with empty cells. If none does, the solution is
 *    unique.
 * 3. Otherwise search under the real rules, starting from that other linkage.
 */
export function findLinkages(puzzle: NumberlinkPuzzle, budget: Budget): Solutions {
  const sparse = puzzle.emptyCells && twoRouted(puzzle);
  if (sparse) return { found: sparse, cutShort: false };

  // Where cells may stay empty, a full linkage only speeds up stage 2, so stage 1 gets a tenth of
  // the budget.
  const share = new Budget(puzzle.emptyCells ? Math.floor(budget.limit / 10) : budget.limit);
  const first = findSolutions(noUTurnRules(puzzle), share, { wanted: 1 });
  budget.spent += share.spent;
  if (first.cutShort && !puzzle.emptyCells) return first;

  const [filled] = first.found;
  if (filled) {
    budget.startProof();
    if (!budget.left) return { found: [filled], cutShort: true };
    const rules = noUTurnRules(puzzle);
    const clauses = [...rules.clauses, differFrom(filled)];
    const { found, cutShort } = findSolutions({ ...rules, clauses }, budget, { wanted: 1 });
    if (found[0] || cutShort) return { found: [filled, ...found], cutShort };
  }
  const canonical =
    (filled && findOtherLinkage(linkageOf(puzzle, filled), budget)) ??
    findSolutions(canonicalLinkageRules(puzzle, filled), budget, { wanted: 1 });
  const [otherLinkage] = canonical.found;
  if (!otherLinkage) return filled ? { found: [filled], cutShort: canonical.cutShort } : canonical;
  if (puzzle.emptyCells) return withAnother(puzzle, otherLinkage, budget, filled);

  // Stage 3: the pairs can be joined another way, but that counts only if it can fill the board.
  const rules = numberlinkRules(puzzle);
  const start = linesOf(lengthened(linkageOf(puzzle, otherLinkage), budget));
  if (!filled) return findSolutions(rules, budget, { start, onFound: budget.startProof });
  const other = findSolutions({ ...rules, clauses: [differFrom(filled)] }, budget, {
    wanted: 1,
    start,
  });
  return { found: [filled, ...other.found], cutShort: other.cutShort };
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
  const other = findSolutions(canonicalLinkageRules(puzzle, canonical), budget, { wanted: 1 });
  return { found: [canonical, ...other.found], cutShort: other.cutShort };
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

/**
 * Work is counted in the cells that a sweep visits. This many take about as long as one decision of
 * the search.
 */
const VISITS_PER_DECISION = 1000;
const FIRST_SWEEP_WORK = 40_000;
const WINDING_WORK = 100e6;
const FIRST_TURN_WORK = 400_000;
/**
 * The longest turn of a later sweep. It is patient only if the windings have shown that there is
 * something to find.
 */
const BRIEF_WORK = 2e6;
const PATIENT_WORK = 30e6;
/** The sweep settles no board larger than this, and its recursion would run too deep. */
const MOST_CELLS = 625;
const ROTATIONS = [0, 1, 2, 3];

/**
 * Stage 2: searches for a linkage other than one that fills the board. It tries a short sweep, then
 * counts windings, then tries longer sweeps. Returns nothing if none of them settles it, and the
 * caller then falls back on the search.
 */
export function findOtherLinkage(filled: Linkage, budget: Budget): Solutions | undefined {
  if (filled.rows * filled.cols > MOST_CELLS) return undefined;
  const workLeft = (most: number) => Math.min(most, budget.left * VISITS_PER_DECISION);
  const pay = (work: number) => (budget.spent += Math.ceil(work / VISITS_PER_DECISION));

  /**
   * One rotation of the board is often far cheaper than another, so the four take turns of growing
   * length.
   */
  function sweepInTurns(
    least: number,
    most: number,
    growth: number,
    bits: number,
    testFor?: typeof lookahead,
  ): SweepResult | undefined {
    const failures = createFailureCache(Math.max(filled.rows, filled.cols) + 1, bits);
    for (let turn = least; turn <= most; turn *= growth)
      for (const rotation of ROTATIONS) {
        const work = workLeft(turn);
        const result = sweep(filled, rotation, failures, work, testFor);
        pay(Math.min(result.spent, work));
        if (result.other || result.isOnly) return result;
      }
    return undefined;
  }

  // A short sweep settles small boards, and generated ones, which were chosen for being cheap to
  // sweep.
  const firstWork = Math.min(2 * workFor(filled), FIRST_SWEEP_WORK);
  let result = sweepInTurns(firstWork >> 3, firstWork, 8, 13);
  if (!result) {
    const work = workLeft(WINDING_WORK);
    const fuel = { left: work };
    const isOnly = isOnlyWinding(filled, fuel);
    pay(work - Math.max(0, fuel.left));
    if (isOnly) return { found: [], cutShort: false };
    // Counting windings can show that there is another linkage but not which cells it takes, so a
    // sweep must find it.
    const most = isOnly === false ? PATIENT_WORK : BRIEF_WORK;
    result = sweepInTurns(FIRST_TURN_WORK, most, 2, 19, lookahead);
  }
  return result && { found: result.other ? [linesOf(result.other)] : [], cutShort: false };
}
