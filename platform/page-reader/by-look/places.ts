/** Where squares lie along one axis. A rank is a row or a column. */
import { ZIP_SIZING } from '../../../engine/doors/daily';
import { ascending, middleOfSorted, type Rect } from './rect';

type Middle = (box: Rect) => number;

/** How far a cell may sit from its place, in cells. Thick borders push cells about. */
export const SLACK = 0.25;
/** In cells: how near middles are in one rank, and how far apart those of two ranks of cells. */
const SAME_RANK = 0.2;
const LEAST_STEP = 0.75;
/** A board's cells, and a piece of line beside each. */
const LONGEST_RANK = 2 * ZIP_SIZING.sides.max;

/** Runs of values that lie within `reach` of the next, in order. */
export function cluster(values: number[], reach: number): number[][] {
  const runs: number[][] = [];
  let last = -Infinity;
  for (const value of ascending(values)) {
    if (value - last > reach) runs.push([]);
    runs.at(-1)!.push((last = value));
  }
  return runs;
}

/** The step between places, if it is even. */
export function stepOf(places: number[], slack = SLACK): number | undefined {
  const step = (places.at(-1)! - places[0]!) / (places.length - 1);
  const isEven = places.every(
    (at, index) => Math.abs(at - places[0]! - index * step) < step * slack,
  );
  return isEven ? step : undefined;
}

/** The ranks in order, and each one's squares in the order of `along`. */
function ranksOf<Square extends { box: Rect }>(squares: Square[], side: number, along: Middle) {
  // A rank's squares mostly share one middle, which leaves little to sort.
  const byMiddle = Map.groupBy(squares, ({ box }) => along(box));
  return cluster([...byMiddle.keys()], side * SAME_RANK).map((run) => {
    const members = run.flatMap((middle) => byMiddle.get(middle)!);
    return { members, at: along(middleOfSorted(members)!.box) };
  });
}

/** Where the full ranks lie. Pieces of line and wall make only sparse ones. */
export function placesOf(squares: { box: Rect }[], side: number, along: Middle, other: Middle) {
  const ranks = [];
  for (const { at, members } of ranksOf(squares, side, along)) {
    const spots = members.map(({ box }) => other(box));
    const count = cluster(spots, side * SAME_RANK).length;
    // Beside a rank so long, a board's own would all be sparse.
    if (count > LONGEST_RANK) return [];
    ranks.push({ at, count });
  }
  const most = Math.max(...ranks.map(({ count }) => count));
  return ranks.filter(({ count }) => count > most * 0.6).map(({ at }) => at);
}

/** Leaves out each rank that lies half over the one before it. */
export function onWholeSteps<Square extends { box: Rect }>(
  squares: Square[],
  side: number,
  along: Middle,
): Square[] {
  let last = -Infinity;
  return ranksOf(squares, side, along).flatMap(({ at, members }) => {
    if (at - last < side * LEAST_STEP) return [];
    last = at;
    return members;
  });
}
