import type { Size } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import { EAST, rotated, WEST, type Linkage } from '../linkage';
import { usualPairs } from '../repertoire';
import { createFailureCache } from '../sweep/pruning';
import { sweep, workFor } from '../sweep/sweep';
import { refill, type Patch } from './refill';
import { costOf, type Style } from './style';

export type Plan = Size & Style & { pairs: number };

/**
 * Decides on a change to the board. It may keep the change only if `prove` returns true, which
 * shows that the linkage is still unique. `isReady` says that the board has its planned size, pair
 * count and style.
 */
export type Judge = (
  linkage: Linkage,
  isReady: boolean,
  prove: () => boolean,
) => 'reject' | 'keep' | 'done';

const FIRST_SIDE = 4;
/**
 * How much a step may add to the style's cost if it grows the board, or corrects the pair count.
 */
const [GROWING_LEEWAY, COUNTING_LEEWAY] = [100, 60];
/**
 * A cost up to the tolerance is accepted. At full size, the tolerance rises by 1 every few steps.
 */
const [FIRST_TOLERANCE, STEPS_PER_TOLERANCE] = [30, 4];
/**
 * The steps allowed for each row and column. A board that needs more is stuck, and starting again
 * is quicker.
 */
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
 * Grows a board from four stripes. Each step may add a row or column, and redraws a narrow patch. A
 * step is kept only if the board still has exactly one linkage. The odds of that hardly fall as the
 * board grows, whereas a large board drawn all at once is almost never unique. At full size, which
 * may have rows and columns swapped, the changes go on until the judge is done or the steps run
 * out.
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
  /** The rotation in which the proof was last found to be cheapest. */
  let rotation = 0;

  /** How many pairs the board should have when it has grown to this size. */
  const pairsAt = (size: Size) =>
    Math.max(
      FIRST_SIDE,
      usualPairs(size) +
        Math.floor(((plan.pairs - usualPairs(plan)) * size.rows * size.cols) / cellCount),
    );

  /** Whether adding a column keeps the board nearer to its planned shape than adding a row. */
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
    // `refill` works row by row, so it is quickest on tall patches. Rotating the board gives wide
    // ones too.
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
