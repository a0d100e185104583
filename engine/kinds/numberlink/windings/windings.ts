/**
 * The windings proof: a linkage that fills the board is the only one, if the paths have only one way
 * to wind among the numbers. The sweep (`sweep/sweep.ts`) must try every placing of a path in the
 * cells, and on a roomy board there are too many. This ignores the cells, so it settles larger boards.
 *
 * Terms. Each number is a "peg", and the paths are strings between pegs. Two linkages have the same
 * "winding" if one can be slid into the other without any string crossing a peg or another string
 * (they are homotopic). A "gate" is the straight gap from a peg to another, or to the rim. Each time
 * that a path goes through a gate, it takes a cell of a shortest chain of king's moves across it.
 * The count of those cells is the gate's "room". The pegs' own cells are not counted, and nor is a
 * string's start at its own peg a crossing. So every linkage has a winding that overfills no gate.
 *
 * Step 1: count the windings that overfill no gate (`countWindings`). Pull the strings tight, which
 * adds no crossing of a gate, and move a straight "scan line" over the board, one peg at a time. A
 * "strand" is one crossing of the scan line by a string. It is named by its pair or, if the part
 * behind the line has no peg yet, as a foot of that "arch". The state is a "front": the strands in
 * order, and for each gate that the line crosses, a place among the strands and the room left. A
 * tight string turns back only round a peg, so a front changes only at pegs, in one of two ways:
 *
 * - The peg's own string sets out ahead, inside any number of new arches that wrap the peg.
 * - A strand ends at the peg, and any number of its neighbours join in nested pairs beyond it.
 *
 * Both are tried at every place (`fronts.ts`), so every winding is met, each as a different series
 * of fronts. Fronts multiply at each peg, so two scans start from opposite sides (`plan.ts`), and
 * are matched where they meet (`trie.ts`).
 *
 * Charging a gate. A gate and a strand change order along the scan line only by crossing. A gate's
 * place starts at its first peg, and is moved only when it must be, at a cost of one for each strand
 * that it passes:
 *
 * - The board says on which side of a gate each peg lies. If the gate's place is on the other side
 *   of the peg's, it is moved just far enough to put that right.
 * - At its last peg, it is moved to that peg's place.
 * - Where the two scans meet, it is moved from its place in one to its place in the other.
 *
 * It also pays for each string that wraps one of its own pegs on the gate's side. Each move is towards
 * the place where the gate really is. So at all times, the charge plus the strands between those two
 * places is at most the real count of crossings, and no gate is overcharged. A front is dropped only
 * if a gate overflows, the scan line itself does, or it would join different pairs, close a loop or
 * make two pairs cross. So the count of windings is never too low.
 *
 * Step 2: if the count is 1, every linkage has the known one's winding. Suppose also that no known
 * path touches itself; if one does, its shortcut is another linkage. The board is full and has no
 * U-turn, so the cell inside each turn holds a number or makes the same turn. So a turn that is k
 * cells along a diagonal from a peg has k - 1 turns nested inside it. Extend that diagonal outwards
 * to the rim or the next peg.
 *
 * None of those k crossings of the diagonal can be slid away. That would take a path that leaves one
 * of them and comes back to the diagonal, or to a peg at its end, with no peg enclosed:
 *
 * - Say it comes back further in. Any path between is shut in and does the same, so some path comes
 *   back at the very next cell. That cell is beside its own turn's arm, so it touches itself.
 * - Say it comes back further out. It set off inwards, so it has a turn where it doubles back, and
 *   the cell inside that turn is enclosed. That cell holds no peg, and not the same path, which would
 *   touch itself. So another path makes the same turn there, and encloses less. The same then holds
 *   for that path, and so on for ever, which is impossible.
 *
 * So in any linkage with this winding, the same path crosses that diagonal outside k - 1 others: at
 * the known turn's cell, or further out. Now take two successive turns of a known path. Whether they
 * make a U or an S, one's diagonal leads outwards past each end of the straight run between them:
 *
 *     ↖         ↗       ↖       • │
 *       ┌─────┐           ┌───────┘
 *       │ • • │           │ •       ↘
 *
 * So a path that meets both diagonals needs at least as many moves between them as that run, and more
 * unless it meets both at the known cells. The same holds from an end to its nearest turn, and a path
 * with no turn is the one shortest way between its ends. So every path is at least as long as the
 * known one, and longer unless it is the same. The known paths use every cell, so none can be longer.
 *
 * Other counts. A count of 0 proves that there is no linkage. A count above 1 may be too high, so
 * it is only a sign that another linkage exists. The caller must find that linkage by other means.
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

/**
 * True proves that a linkage that fills the board is the only one. False means only that this method
 * cannot prove it. Returns nothing if the work ran out.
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

/** A front in a trie takes about 40 bytes, and 2 more for each open gate. */
const BATCH_SIZE = 300_000;
const MOST_TRIE_BYTES = 40e6;
/** The larger half is streamed in batches that fit the processor's cache. */
const STREAMED_BATCH_SIZE = 4096;
/** Beyond these, the strands would not fit in 32 bits, and there would be too many gates. */
const LONGEST_SIDE = 30;
const MOST_PEGS = 80;

export const canCountWindings = ({ rows, cols }: Size, pegCount: number) =>
  Math.max(rows, cols) <= LONGEST_SIDE && pegCount <= MOST_PEGS;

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
  // A chain of king's moves with this many cells runs along any scan line, so no more strands can
  // cross it.
  const mostStrands = Math.max(size.rows, size.cols);
  if (!canCountWindings(size, pegs.length)) return undefined;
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
