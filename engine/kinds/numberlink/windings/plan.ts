import { copyOf, frontEnumerator, type Front, type Fuel, type EnumerateFronts } from './fronts';
import { reversed, stepsAlong, type Gate, type Peg, type Point, type Step } from './gates';

/** A slanting scan line starts in a corner, where it crosses few strands and so has few fronts. */
const HEADINGS = [
  [1, 1],
  [1, -1],
  [2, 1],
  [1, 2],
  [2, -1],
  [1, -2],
  [3, 2],
  [2, 3],
  [3, -2],
  [2, -3],
] as const;
const SAMPLE_SIZE = 80;

/** One of the two scans that meet in the middle. It passes the first `depth` of its steps. */
export interface Half {
  steps: Step[];
  enumerate: EnumerateFronts;
  depth: number;
  /** Estimates of how many fronts there are at `depth` pegs, and in all up to there. */
  fronts: number;
  total: number;
}

interface Forecast extends Half {
  sample: (Front | undefined)[];
  /** How many fronts the sample leads to at the next peg. */
  successors: number;
}

/**
 * Two halves that meet, the one with fewer fronts first, and an estimate of how many fronts they
 * will visit.
 */
export interface Plan {
  halves: [Half, Half];
  cost: number;
}

/**
 * Chooses the heading and the meeting place, by following a sample of the fronts to estimate their
 * number. One heading is often a hundred times cheaper than another. The cost counts the larger
 * half once for each batch of the smaller.
 */
export function planFor(
  pegs: Peg[],
  gates: Gate[],
  mostStrands: number,
  batchSize: number,
  fuel: Fuel,
): Plan {
  function forecast(heading: Point): Plan {
    const onward = stepsAlong(heading, pegs, gates);
    const halves = [onward, reversed(onward)].map((steps) => {
      const enumerate = frontEnumerator(steps, gates, mostStrands, fuel);
      return countSuccessors({
        steps,
        enumerate,
        depth: 0,
        fronts: 1,
        total: 1,
        sample: [undefined],
        successors: 0,
      });
    }) as [Forecast, Forecast];
    for (let passed = 0; passed < pegs.length; passed++)
      advance(halves[nextFronts(halves[0]) < nextFronts(halves[1]) ? 0 : 1]);
    const [few, many] = halves.sort((a, b) => a.fronts - b.fronts);
    const cost = few.total + many.total * Math.ceil(few.fronts / batchSize);
    return { halves, cost };
  }

  const fuelAtStart = fuel.left;
  let best: Plan | undefined;
  for (const [x, y] of HEADINGS) {
    const plan = forecast({ x, y });
    if (!best || plan.cost < best.cost) best = plan;
    // Stop once planning has cost about a quarter as much as the best plan would.
    if (fuelAtStart - fuel.left > best.cost) break;
  }
  return best!;
}

/** If the sample has died out, it gives no estimate, so the count is assumed to stay the same. */
const nextFronts = ({ fronts, successors, sample }: Forecast) =>
  successors ? (fronts * successors) / sample.length : fronts;

function countSuccessors(half: Forecast): Forecast {
  const { enumerate, depth, sample, steps } = half;
  half.successors = 0;
  if (depth < steps.length)
    for (const front of sample) enumerate(depth + 1, () => void half.successors++, depth, front);
  return half;
}

function advance(half: Forecast) {
  const { enumerate, depth, sample, successors } = half;
  half.total += half.fronts = nextFronts(half);
  half.sample = [];
  let met = 0.5;
  const keepSome = (front: Front) => {
    if (met++ * SAMPLE_SIZE >= (half.sample.length + 0.5) * successors)
      half.sample.push(copyOf(front));
  };
  for (const front of sample) enumerate(depth + 1, keepSome, depth, front);
  half.depth++;
  countSuccessors(half);
}
