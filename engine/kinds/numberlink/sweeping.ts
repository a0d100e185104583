import type { Budget } from '../../search/search';
import type { Solutions } from '../../search/solutions';
import { linesOf, type Cover } from './edition-2/cover';
import { deadEndsFor } from './edition-2/dead-ends';
import { sweep, workFor } from './edition-2/sweep';

/** About as long as one decision of the search takes. */
const VISITS_PER_DECISION = 1000;
/** Up to here the sweep settles every published board, given long enough. */
const MOST_CELLS_FOR_PATIENCE = 225;
const [PATIENT_WORK, BRIEF_WORK] = [70_000_000, 6_000_000];
/** Beyond this it settles none, and its recursion would run deep. */
const MOST_CELLS = 625;

/** Looks for a linkage other than the cover. Gives nothing where the search had better take over. */
export function sweepFor(cover: Cover, budget: Budget): Solutions | undefined {
  const { rows, cols } = cover;
  if (rows * cols > MOST_CELLS) return undefined;
  const deadEnds = deadEndsFor(Math.max(rows, cols) + 1, Math.min(19, 4 + ((rows + cols) >> 1)));
  // A generated board is cheap one way up, so each is tried. A dear board is dear every way up.
  const glance = Math.min(2 * workFor(cover), BRIEF_WORK / 6);
  const last = rows * cols > MOST_CELLS_FOR_PATIENCE ? BRIEF_WORK : PATIENT_WORK;
  for (let round = 0; round <= 8; round++) {
    const left = (budget.limit - budget.spent) * VISITS_PER_DECISION;
    const work = Math.min(left, round < 4 ? glance >> 3 : round < 8 ? glance : last);
    const { other, isOnly, spent } = sweep(cover, round % 4, deadEnds, work);
    budget.spent += Math.ceil(Math.min(spent, work) / VISITS_PER_DECISION);
    if (other || isOnly) return { found: other ? [linesOf(other)] : [], cutShort: false };
  }
  return undefined;
}
