import type { Size } from '../../../core/puzzle';
import { pathsOf, type Linkage } from '../linkage';
import { WORK_PER_FRONT, type Fuel } from './fronts';
import { gatesOf, type Peg, type Point } from './gates';
import { planFor, type Half } from './plan';
import { countFits, createFrontTrie, type FrontTrie } from './trie';

const touchesItself = (path: Point[]) =>
  path.some((a, index) =>
    path.slice(index + 2).some((b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < 2),
  );

/**
 * Whether the cover is the only linkage, by there being no other way to wind; nothing if unknown.
 *
 * That takes a cover in which no path touches itself. Each of its turns then nests round a number
 * with no cell to spare, so any other lines that wound the same way would need more cells than
 * the board has.
 */
export function isOnlyWinding(linkage: Linkage, fuel: Fuel): boolean | undefined {
  const { cols } = linkage;
  const paths = pathsOf(linkage).map((path, index) =>
    path.map((cell) => ({ x: cell % cols, y: (cell / cols) | 0, pair: index + 1 })),
  );
  if (paths.some(touchesItself)) return false;
  const pegs = paths.flatMap((path) => [path[0]!, path.at(-1)!]);
  const count = countWindings(linkage, pegs, fuel);
  return count ? count === 1 : undefined;
}

/** A front in a pile takes about 40 bytes, and 2 more for each open gate. */
const BATCH_SIZE = 300_000;
const MOST_TRIE_BYTES = 40e6;
/** The larger half goes by in piles that fit the processor's cache. */
const STREAMED_BATCH_SIZE = 4096;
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
  batchSize = BATCH_SIZE,
): number | undefined {
  // Some chain of king's moves this long runs along any front.
  const mostStrands = Math.max(size.rows, size.cols);
  if (mostStrands > LONGEST_SIDE || pegs.length > MOST_PEGS) return undefined;
  const gates = gatesOf(size, pegs);
  const { halves, cost } = planFor(pegs, gates, mostStrands, batchSize, fuel);
  if (cost * WORK_PER_FRONT > fuel.left) return undefined;

  const { steps, depth } = halves[0].depth ? halves[0] : halves[1];
  const { left, right, opening } = steps[depth - 1]!;
  const open = left.concat(right, opening);
  const rooms = open.map((gate) => gates[gate]!.room);
  let count = 0;

  /** Both this and `use` give whether to stop. */
  function inBatches({ enumerate, depth }: Half, trie: FrontTrie, use: () => boolean): boolean {
    const empty = () => {
      const isDone = use();
      trie.clear();
      return isDone;
    };
    return enumerate(depth, (front) => !trie.add(front) && empty()) || empty();
  }

  const most = Math.min(batchSize, 4 * cost, MOST_TRIE_BYTES / (40 + 2 * open.length)) | 0;
  const kept = createFrontTrie(most, open);
  const streamed = createFrontTrie(Math.min(most, STREAMED_BATCH_SIZE), open);
  inBatches(halves[0], kept, () =>
    inBatches(halves[1], streamed, () => (count += countFits(streamed, kept, rooms, fuel)) > 1),
  );
  return fuel.left < 0 ? undefined : count;
}
