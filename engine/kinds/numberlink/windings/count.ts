import type { Size } from '../../../core/puzzle';
import { gatesOf, type Peg } from './gates';
import { countFits, pileFor, type Pile } from './pile';
import { planFor, type Half } from './plan';
import { WORK_PER_FRONT, type Fuel } from './wind';

/** A front in a pile takes about 40 bytes, and 2 more for each open gate. */
const PILE_SIZE = 300_000;
const MOST_PILE_BYTES = 40e6;
/** The larger half goes by in piles that fit the processor's cache. */
const PASSING_PILE_SIZE = 4096;
/** Beyond these, strands would run out of bits, and there would be too many gates. */
const LONGEST_SIDE = 30;
const MOST_PEGS = 80;

/**
 * Counts the ways that lines could wind among the pegs without overfilling a gate, and stops once it
 * has more than one. Every linkage winds in one of these ways, whether or not it fills the board.
 * The ways multiply with each peg passed, so two fronts start from opposite sides and meet.
 * Gives nothing if the fuel runs out, or would.
 */
export function countWindings(
  size: Size,
  pegs: Peg[],
  fuel: Fuel,
  pileSize = PILE_SIZE,
): number | undefined {
  // Some chain of king's moves this long runs along any front.
  const mostStrands = Math.max(size.rows, size.cols);
  if (mostStrands > LONGEST_SIDE || pegs.length > MOST_PEGS) return undefined;
  const gates = gatesOf(size, pegs);
  const { halves, cost } = planFor(pegs, gates, mostStrands, pileSize, fuel);
  if (cost * WORK_PER_FRONT > fuel.left) return undefined;

  const { steps, depth } = halves[0].depth ? halves[0] : halves[1];
  const { left, right, opening } = steps[depth - 1]!;
  const open = left.concat(right, opening);
  const rooms = open.map((gate) => gates[gate]!.room);
  let count = 0;

  /** Both this and `use` give whether to stop. */
  function inPiles({ wind, depth }: Half, pile: Pile, use: () => boolean): boolean {
    const empty = () => {
      const isDone = use();
      pile.clear();
      return isDone;
    };
    return wind(depth, (front) => !pile.add(front) && empty()) || empty();
  }

  const most = Math.min(pileSize, 4 * cost, MOST_PILE_BYTES / (40 + 2 * open.length)) | 0;
  const kept = pileFor(most, open);
  const passing = pileFor(Math.min(most, PASSING_PILE_SIZE), open);
  inPiles(halves[0], kept, () =>
    inPiles(halves[1], passing, () => (count += countFits(passing, kept, rooms, fuel)) > 1),
  );
  return fuel.left < 0 ? undefined : count;
}
