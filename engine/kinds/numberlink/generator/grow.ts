import type { Size } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import { EAST, rotated, WEST, type Linkage } from '../linkage';
import { usualPairs } from '../repertoire';
import { createFailureCache } from '../sweep/pruning';
import { sweep, workFor } from '../sweep/sweep';
import { refill, type Patch } from './refill';
import { costOf, type Style } from './style';

export type Plan = Size & Style & { pairs: number };

/** Rules on a change, which it may keep only if `prove` holds. `isReady`: the board is then as planned. */
export type Judge = (
  linkage: Linkage,
  isReady: boolean,
  prove: () => boolean,
) => 'reject' | 'keep' | 'done';

const FIRST_SIDE = 4;
/** The flaws that a step may add, for the sake of growing or of mending the count of pairs. */
const [GROWING_LEEWAY, COUNTING_LEEWAY] = [100, 60];
/** The flaws that are overlooked: so many at once, and one more for each few steps at full size. */
const [FIRST_TOLERANCE, STEPS_PER_TOLERANCE] = [30, 4];
/** For each row and column. A board that takes more is stuck, and a fresh one is quicker. */
const STEPS_PER_LINE = 60;
const [NARROWEST_PATCH, PATCH_WIDTHS] = [3, 4];
const PROOFS_PER_STEP = 2;

/** With a blank column after column `left`. */
function widened({ rows, cols, tiles }: Linkage, left: number): Linkage {
  const wider = new Uint8Array(rows * (cols + 1));
  for (let row = 0, cell = 0; row < rows; row++)
    for (let col = 0; col < cols; col++, cell++)
      wider[cell + row + (col > left ? 1 : 0)] = tiles[cell]!;
  return { rows, cols: cols + 1, tiles: wider };
}

/**
 * Grows a board from four stripes, a line of cells at a time, redrawing a narrow patch at each step.
 * Only steps that leave it with one linkage are taken. The odds of that hardly fall with its size,
 * whereas a large board drawn whole almost never has just one. At its full size, which may lie on
 * its side, it goes on changing until the judge is done or the steps run out.
 */
export function grow(plan: Plan, random: Random, judge: Judge) {
  const [short, long] = [Math.min(plan.rows, plan.cols), Math.max(plan.rows, plan.cols)];
  const cellCount = short * long;
  const failures = createFailureCache(long + 1, 6 + ((short + long) >> 2));
  let linkage: Linkage = {
    rows: FIRST_SIDE,
    cols: FIRST_SIDE,
    tiles: new Uint8Array(FIRST_SIDE * FIRST_SIDE).map(
      (_, cell) => (cell % FIRST_SIDE && WEST) | ((cell + 1) % FIRST_SIDE && EAST),
    ),
  };
  let [pairs, cost, grownSteps] = [FIRST_SIDE, Infinity, 0];
  /** The way up that was last found cheapest to prove. */
  let rotation = 0;

  /** How many pairs the board should have on its way, when it has got to this size. */
  const pairsAt = (size: Size) =>
    Math.max(
      FIRST_SIDE,
      usualPairs(size) +
        Math.floor(((plan.pairs - usualPairs(plan)) * size.rows * size.cols) / cellCount),
    );

  /** Whether a column more would keep it nearer to the planned shape than a row more. */
  const lacksWidth = ({ rows, cols }: Size) =>
    cols >= rows ? cols * short <= rows * long : cols * long < rows * short;

  function isUnique(candidate: Linkage): boolean {
    const most = workFor(candidate);
    failures.clear();
    const { isOnly, spent } = sweep(candidate, rotation, failures, most);
    if (isOnly && 3 * spent > most) {
      const next = (rotation + 1 + random.below(3)) % 4;
      if (sweep(candidate, next, failures, spent).isOnly) rotation = next;
    }
    return isOnly;
  }

  for (let steps = STEPS_PER_LINE * (short + long); steps > 0; steps--) {
    const isGrown = linkage.tiles.length === cellCount;
    const tolerance =
      FIRST_TOLERANCE + Math.floor((isGrown ? grownSteps++ : 0) / STEPS_PER_TOLERANCE);
    const isGrowing = !isGrown && pairs <= pairsAt(linkage) && random.chance(900);
    // Patches are tall, as they are drawn row by row. Turning the board lets them lie either way.
    let turns = random.below(4);
    if (isGrowing && !lacksWidth(rotated(linkage, turns))) turns ^= 1;
    let board = rotated(linkage, turns);
    const { rows } = board;
    const cols = board.cols + Number(isGrowing);
    const width = Math.min(cols, NARROWEST_PATCH + random.below(PATCH_WIDTHS));
    const height = isGrowing ? rows : Math.min(rows, width + random.below(rows));
    const patch: Patch = [
      random.below(rows - height + 1),
      random.below(cols - width + 1),
      height,
      width,
    ];
    if (isGrowing) board = widened(board, patch[1]);

    const wanted = Math.sign(pairsAt(board) - pairs);
    const morePairs = isGrowing
      ? Number(wanted > 0 || random.chance(150))
      : wanted * random.below(2);
    const mostCost = Math.max(
      tolerance,
      cost + (isGrowing ? GROWING_LEEWAY : morePairs && COUNTING_LEEWAY),
    );
    const candidates = refill(board, patch, morePairs, random)
      .map((candidate) => [candidate, costOf(candidate, plan, mostCost)] as const)
      .filter(([, found]) => found >= 0)
      .sort((a, b) => a[1] - b[1]);
    for (const [candidate, found] of candidates.slice(0, PROOFS_PER_STEP)) {
      const next = rotated(candidate, -turns & 3);
      const ruling = judge(
        next,
        rows * cols === cellCount && pairs + morePairs === plan.pairs && found <= tolerance,
        () => isUnique(next),
      );
      if (ruling === 'done') return;
      if (ruling === 'reject') continue;
      [linkage, pairs, cost] = [next, pairs + morePairs, found];
      break;
    }
  }
}
