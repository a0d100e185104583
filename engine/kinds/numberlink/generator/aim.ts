import type { Random } from '../../../core/random';
import type { Recipe } from '../../../generation/generator';
import { isWellPaced, levelOfWalk } from '../../../generation/scale';
import { SUPPOSITION, type Walk } from '../../../generation/walk';
import type { NumberlinkOptions, NumberlinkPuzzle } from '../puzzle';
import type { Plan } from './composer';
import { pairRange, usualPairs } from './pair-counts';
import { NUMBERLINK_SCALE } from './scale';

type Order = Recipe<NumberlinkOptions>;

const CODES = [...NUMBERLINK_SCALE.tiers.flat().map(({ code }) => code), SUPPOSITION];
const rankOf = (code: string) => CODES.indexOf(code);
const [LAST_EASY, LAST_MEDIUM] = ['diagonal', 'blocked-turn'];
/** Up to here, a hard board that needs no supposition is found sooner than a supposition is. */
const MOST_CELLS_WITHOUT_SUPPOSING = 150;
/** How much a board's stalls count, at most, towards making it harder. */
const ENOUGH_EFFORT = 12;
/** Further than any board that can be finished. */
const UNFINISHED = 100;

/** The hardest technique that the board may need. */
export function ceilingFor({ rows, cols, technique, difficulty, pairs }: Order): string {
  if (technique || pairs) return technique ?? SUPPOSITION;
  const hard = rows * cols > MOST_CELLS_WITHOUT_SUPPOSING ? SUPPOSITION : 'bottleneck';
  return { easy: LAST_EASY, medium: LAST_MEDIUM, hard, expert: SUPPOSITION }[difficulty];
}

/**
 * Boards seldom keep below a low ceiling by chance, so they are held to it as they grow. The lowest
 * is the exception: the stripes that they grow from are already above it.
 */
export const isHeldDown = (ceiling: string) =>
  rankOf(ceiling) > 0 && rankOf(ceiling) <= rankOf(LAST_MEDIUM);

function pairsFor(order: Order, rank: number, random: Random): number {
  const usual = usualPairs(order);
  const { max } = pairRange(order);
  // Long paths leave too much open for the lessons before the diagonal.
  if (rank === 0) return max + 2;
  if (rank < rankOf(LAST_EASY)) return max - random.below(2);
  if (order.technique || order.rows * order.cols < 100) return usual + random.below(2);
  if (rank > rankOf(LAST_MEDIUM)) return usual;
  return usual + random.below(2 + (usual >> 2));
}

/** The count and looks to work towards. They vary, as setters' do. */
export function planFor(order: Order, random: Random): Plan {
  const { rows, cols } = order;
  const [cellCount, side] = [rows * cols, Math.min(rows, cols)];
  const rank = rankOf(ceilingFor(order));
  const pairs = order.pairs ?? pairsFor(order, rank, random);
  const isCramped = side < 8;
  const spareEnds = 2 * Math.max(0, pairs - usualPairs(order)) + (isCramped ? pairs >> 1 : 0);
  return {
    rows,
    cols,
    pairs,
    shortest: rank === 0 ? 3 : cellCount < 6 * pairs ? 4 : 5,
    shortPaths: Number(random.chance(400)) + (cellCount < 9 * pairs ? pairs >> 3 : 0),
    rimPaths: rank === 0 ? pairs : Number(random.chance(isCramped ? 500 : 300)),
    winding: Math.min(175, 89 + Math.floor((5 * cellCount) / pairs), 85 + 8 * side),
    rimEnds: 1 + random.below(3) + spareEnds,
    couples: 2 + random.below(3) + spareEnds,
    turns: 22 + random.below(4),
    doubt: order.pairs || rank <= rankOf(LAST_MEDIUM) ? 0 : Math.min(45, 5 * side - 5),
  };
}

/** How far a board is from what was ordered, given its walk up to the ceiling. 0 if it will do. */
export function missOf(order: Order, walk: Walk<NumberlinkPuzzle>, lineCount: number): number {
  const { technique, difficulty } = order;
  const { stalls } = walk;
  if (order.pairs) return 0;
  if (!walk.isFinished && (technique || difficulty !== 'expert'))
    return UNFINISHED + lineCount - walk.drawn;
  const level = levelOfWalk(walk, NUMBERLINK_SCALE);
  if (technique ? walk.hardest === technique : level === difficulty)
    return isWellPaced(walk, lineCount) ? 0 : 1;
  if (isHeldDown(ceilingFor(order))) return 1;
  const effort = stalls.length + 2 * stalls.filter(({ isNarrow }) => isNarrow).length;
  const tooEasy = Math.max(1, ENOUGH_EFFORT - effort);
  const shortOfExpert =
    NUMBERLINK_SCALE.hardStepsForExpert(order) - stalls.filter(({ tier }) => tier === 2).length;
  if (technique) return tooEasy;
  if (level === 'expert') return ENOUGH_EFFORT + 1 - shortOfExpert;
  return difficulty === 'expert' ? tooEasy + shortOfExpert : tooEasy;
}
