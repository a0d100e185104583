import type { Budget } from '../../search/search';
import type { Solutions } from '../../search/solutions';
import { linesOf, type Cover } from './edition-2/cover';
import type { FrontierTest } from './edition-2/cuts';
import { deadEndsFor, type DeadEnds } from './edition-2/dead-ends';
import { sweep, workFor, type Verdict } from './edition-2/sweep';
import { lookahead } from './lookahead';

/** About as long as one decision of the search takes. */
const VISITS_PER_DECISION = 1000;
const [GLANCE_WORK, SAMPLE_WORK, BRIEF_WORK, PATIENT_WORK] = [40_000, 400_000, 6e6, 70e6];
/** With more frontiers than this forecast, even a patient sweep would not finish. */
const MOST_FRONTIERS_FOR_PATIENCE = 400_000;
/** Beyond this it settles none, and its recursion would run deep. */
const MOST_CELLS = 625;
const VIEWS = [0, 1, 2, 3];
/** A sample follows each frontier that brings a row's count up by this share. */
const SAMPLED_SHARE = 1 / 30;
/** The share of a row's frontiers that are not repeats, which a sample is too thin to notice. */
const FRESH_SHARE = 0.7;

/** Looks for a linkage other than the cover. Gives nothing where the search had better take over. */
export function sweepFor(cover: Cover, budget: Budget): Solutions | undefined {
  const verdict = cover.rows * cover.cols <= MOST_CELLS && judge(cover, budget);
  if (!verdict || !(verdict.other || verdict.isOnly)) return undefined;
  return { found: verdict.other ? [linesOf(verdict.other)] : [], cutShort: false };
}

function judge(cover: Cover, budget: Budget): Verdict {
  const width = Math.max(cover.rows, cover.cols) + 1;
  const run = (
    view: number,
    deadEnds: DeadEnds,
    most: number,
    testFor?: Parameters<typeof sweep>[4],
  ) => {
    const work = Math.min(most, (budget.limit - budget.spent) * VISITS_PER_DECISION);
    const verdict = sweep(cover, view, deadEnds, work, testFor);
    budget.spent += Math.ceil(Math.min(verdict.spent, work) / VISITS_PER_DECISION);
    return verdict;
  };

  // A small board is cheap, and so is a generated one, though perhaps only one way up.
  const few = deadEndsFor(width, 13);
  const glance = Math.min(2 * workFor(cover), GLANCE_WORK);
  for (const work of [glance >> 3, glance])
    for (const view of VIEWS) {
      const verdict = run(view, few, work);
      if (verdict.other || verdict.isOnly) return verdict;
    }

  const forecasts: Forecast[] = [];
  for (const view of VIEWS) {
    // A sample takes the frontiers that it skips for dead ends, so it proves nothing.
    const verdict = run(view, few, SAMPLE_WORK, (size, numbers) => {
      forecasts[view] = forecastFor(lookahead(size, numbers), size.cols);
      return forecasts[view].sample;
    });
    if (verdict.other) return verdict;
  }
  const counts = forecasts.map(({ frontiers }) => frontiers);
  const view = counts.indexOf(Math.min(...counts));
  const { frontiers, test } = forecasts[view]!;
  const bits = Math.min(20, 36 - Math.clz32(Math.min(frontiers, 1e6)));
  const work = frontiers > MOST_FRONTIERS_FOR_PATIENCE ? BRIEF_WORK : PATIENT_WORK;
  return run(view, deadEndsFor(width, bits), work, () => test);
}

interface Forecast {
  test: FrontierTest;
  /** The same test, but it also drops most of the frontiers that pass, and counts them. */
  sample: FrontierTest;
  /** About how many frontiers a whole sweep would follow. */
  frontiers: number;
}

/** Each frontier that is followed stands for those skipped in its row since the one before. */
function forecastFor(test: FrontierTest, cols: number): Forecast {
  const rows: { total: number; skipped: number; weight: number }[] = [];
  const forecast: Forecast = {
    frontiers: 0,
    test,
    sample(first, ends, archesOver) {
      if (test(first, ends, archesOver)) return true;
      const index = Math.floor(first / (cols + 1));
      const row = (rows[index] ??= { total: 0, skipped: 0, weight: 0 });
      const weight = Math.max(1, (rows[index - 1]?.weight ?? 0) * FRESH_SHARE);
      forecast.frontiers += weight;
      row.total += weight;
      row.skipped += weight;
      if (row.skipped < row.total * SAMPLED_SHARE) return true;
      row.weight = row.skipped;
      row.skipped = 0;
      return false;
    },
  };
  return forecast;
}
