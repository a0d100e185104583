/**
 * The windings proof: a linkage that fills the board is the only one, if the paths have only one way
 * to wind among the numbers. The sweep must try every placing of a path in the cells, and on a roomy
 * board there are too many. This ignores the cells, and so settles much larger boards.
 *
 * Terms. Each number is a "peg", and the paths are strings between pegs. Two linkages have the same
 * "winding" if one can be slid into the other without any string crossing a peg or another string
 * (they are homotopic). A "gate" is the gap from a peg to another, or to the rim. A path that goes
 * through a gate must take a cell of the shortest chain of king's moves across it, so the count of
 * those cells is the gate's "room". Every linkage therefore has a winding that overfills no gate.
 *
 * Step 1: count the windings that overfill no gate (`countWindings`). Pull the strings tight, and
 * move a straight sweep line across the board, one peg at a time. The state is a "front": the
 * strands that cross the line, in order, and for each gate that it crosses, the gate's place among
 * the strands and the room that it has left. As in the sweep, a strand is named by its pair, or is
 * a foot of an arch. A tight string turns back only round a peg, so the front changes only at pegs,
 * and in one of two ways (`fronts.ts`):
 *
 * - The peg's own string sets out ahead, inside any number of new arches that wrap the peg.
 * - A strand ends at the peg, and any number of its neighbours join in nested pairs beyond it.
 *
 * Both are tried at every place, so every winding is met, each as a different series of fronts.
 * A gate is charged for a strand only when a peg forces the two to cross, so it is never charged
 * more than any linkage with that winding would need. A front is dropped only if a gate overflows,
 * the sweep line itself does, or it would join different pairs, close a loop or make two pairs
 * cross. So the count is never too low. Fronts multiply at each peg, so two sweeps start from
 * opposite sides (`plan.ts`), and are matched where they meet (`trie.ts`).
 *
 * Step 2: if the count is 1, every linkage has the known one's winding. Suppose also that no known
 * path touches itself; if one does, its shortcut is another linkage. The board is full and has no
 * U-turn, so the cell inside each turn holds a number or makes the same turn. So a turn that is k
 * cells along a diagonal from a peg has k - 1 turns nested inside it.
 *
 * None of those k crossings of the diagonal can be slid away. That would take a path that crosses
 * and comes straight back with no peg in between, or one that curls round its own peg, and on a
 * full board either touches itself. So in any linkage with this winding, the same path crosses that
 * diagonal outside k - 1 others: at the known turn's cell, or further out.
 *
 * Now take two successive turns of a known path. Their diagonals lead outwards in opposite
 * directions along the straight run between them, so a path that meets both needs at least as many
 * moves between them as that run, and more unless it meets both at the known cells. The same holds
 * from an end to its nearest turn. So every path is at least as long as the known one, and longer
 * unless it is the same. The known paths already use every cell, so none can be longer.
 *
 * What it does not prove. A count above 1 is taken only as a sign that another linkage exists. The
 * caller then searches for it by other means, so a count that is too high could only cost time.
 */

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

/** Whether a linkage that fills the board is the only one. Returns nothing if the work ran out. */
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

/** A front in a trie takes about 40 bytes, and 2 more for each open gate. */
const BATCH_SIZE = 300_000;
const MOST_TRIE_BYTES = 40e6;
/** The larger half is streamed in batches that fit the processor's cache. */
const STREAMED_BATCH_SIZE = 4096;
/** Beyond these, the strands would not fit in 32 bits, and there would be too many gates. */
const LONGEST_SIDE = 30;
const MOST_PEGS = 80;

/**
 * Counts the windings that overfill no gate, and stops once it has more than one. Returns nothing
 * if the fuel runs out, or if the plan predicts that it would.
 */
export function countWindings(
  size: Size,
  pegs: Peg[],
  fuel: Fuel,
  batchSize = BATCH_SIZE,
): number | undefined {
  // A chain of king's moves with this many cells runs along any sweep line, so no more strands can
  // cross it.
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

  /**
   * Fills the trie with a half's fronts, and calls `use` on each batch. Both return true to stop.
   */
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
