import type { Budget } from '../../search/search';
import type { Solutions } from '../../search/solutions';
import { linesOf, type Cover } from './generator/cover';
import { deadEndsFor } from './generator/dead-ends';
import { sweep, workFor, type Verdict } from './generator/sweep';
import { lookahead } from './lookahead';
import { isOnlyWinding } from './windings/only';

/** About as long as one decision of the search takes. */
const VISITS_PER_DECISION = 1000;
const GLANCE_WORK = 40_000;
const WINDING_WORK = 100e6;
const FIRST_TURN_WORK = 400_000;
/** It takes patience only where another linkage is known to exist. */
const BRIEF_WORK = 2e6;
const PATIENT_WORK = 30e6;
/** Beyond this it settles none, and its recursion would run deep. */
const MOST_CELLS = 625;
const VIEWS = [0, 1, 2, 3];

/** Looks for a linkage other than the cover. Gives nothing where the search had better take over. */
export function sweepFor(cover: Cover, budget: Budget): Solutions | undefined {
  if (cover.rows * cover.cols > MOST_CELLS) return undefined;
  const workLeft = (most: number) =>
    Math.min(most, (budget.limit - budget.spent) * VISITS_PER_DECISION);
  const pay = (work: number) => (budget.spent += Math.ceil(work / VISITS_PER_DECISION));

  /** One way up is often far cheaper than another, so they take ever longer turns. */
  function race(
    least: number,
    most: number,
    growth: number,
    bits: number,
    testFor?: typeof lookahead,
  ): Verdict | undefined {
    const deadEnds = deadEndsFor(Math.max(cover.rows, cover.cols) + 1, bits);
    for (let turn = least; turn <= most; turn *= growth)
      for (const view of VIEWS) {
        const work = workLeft(turn);
        const verdict = sweep(cover, view, deadEnds, work, testFor);
        pay(Math.min(verdict.spent, work));
        if (verdict.other || verdict.isOnly) return verdict;
      }
    return undefined;
  }

  // A small board is cheap, and so is a generated one.
  const glance = Math.min(2 * workFor(cover), GLANCE_WORK);
  let verdict = race(glance >> 3, glance, 8, 13);
  if (!verdict) {
    const work = workLeft(WINDING_WORK);
    const fuel = { left: work };
    const isOnly = isOnlyWinding(cover, fuel);
    pay(work - Math.max(0, fuel.left));
    if (isOnly) return { found: [], cutShort: false };
    // Windings tell that there is another linkage, but not which cells it takes.
    const most = isOnly === false ? PATIENT_WORK : BRIEF_WORK;
    verdict = race(FIRST_TURN_WORK, most, 2, 19, lookahead);
  }
  return verdict && { found: verdict.other ? [linesOf(verdict.other)] : [], cutShort: false };
}
