import { copyOf, frontEnumerator, type Front, type Fuel, type EnumerateFronts } from './fronts';
import { reversed, stepsAlong, type Gate, type Peg, type Point, type Step } from './gates';

/** Slanting fronts start in corners, where lines have few ways to go. */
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

/** The pegs that are passed from one side of the board. */
export interface Half {
  steps: Step[];
  enumerate: EnumerateFronts;
  depth: number;
  /** About how many fronts have `depth` pegs behind them, and how many have that many or fewer. */
  fronts: number;
  total: number;
}

interface Forecast extends Half {
  sample: (Front | undefined)[];
  /** How many fronts the sample leads to at the next peg. */
  successors: number;
}

/** Two halves that meet, the one with fewer fronts first, and about how many they go through. */
export interface Plan {
  halves: [Half, Half];
  cost: number;
}

/**
 * Picks the heading and the meeting place by following samples of the fronts: one heading is often
 * a hundred times cheaper than another. The larger half is gone through once for each pileful of
 * the smaller.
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
    // By now planning has taken a fair share of the work that it might save.
    if (fuelAtStart - fuel.left > best.cost) break;
  }
  return best!;
}

/** A sample that has died out tells nothing, so the count is taken to stay as it was. */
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
