import type { Cell } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import type { Made, PuzzleGenerator, Recipe } from '../../../generation/generator';
import { isWellPaced, levelOf, SUPPOSITION, Grader } from '../../../generation/grader';
import { linesOf, pathsOf, rotated } from '../linkage';
import type { NumberlinkOptions, NumberlinkPuzzle } from '../puzzle';
import { pairRange, usualPairs } from '../repertoire';
import { NUMBERLINK_SCALE } from '../teaching';
import { grow, type Plan } from './grow';

type NumberlinkRecipe = Recipe<NumberlinkOptions>;

export const numberlinkGenerator: PuzzleGenerator<NumberlinkPuzzle, NumberlinkOptions> = {
  mostAttempts: () => 1000,
  attempt,
  scale: NUMBERLINK_SCALE,
};

/**
 * Grows a board to full size, then keeps changing it until it fits the recipe. A change that takes
 * it further from the recipe is rejected.
 */
function attempt(recipe: NumberlinkRecipe, random: Random) {
  const ceiling = ceilingFor(recipe);
  const isCheckedEarly = isCheckedWhileGrowing(ceiling);
  let made: Made<NumberlinkPuzzle> | undefined;
  let leastDistance = Infinity;
  grow(planFor(recipe, random), random, (linkage, isReady, prove) => {
    // Grading with only easy techniques is cheaper than proving uniqueness, so then the proof waits
    // until the grader has passed the board.
    if (!isCheckedEarly && !prove()) return 'reject';
    if (!isCheckedEarly && !isReady) return 'keep';
    // The grade can depend on the labels and the rotation, so those are chosen before grading.
    const isOnItsSide =
      linkage.rows === linkage.cols
        ? random.below(2)
        : Number(linkage.rows > linkage.cols !== recipe.rows > recipe.cols);
    const dealt = rotated(linkage, isOnItsSide + 2 * random.below(2));
    const solution = random.shuffled(pathsOf(dealt));
    const pairs = solution.map((path): [Cell, Cell] => [path[0]!, path.at(-1)!]);
    const puzzle: NumberlinkPuzzle = {
      kind: 'numberlink',
      rows: dealt.rows,
      cols: dealt.cols,
      pairs,
    };
    const lines = new Set(linesOf(dealt));
    const grader = new Grader(puzzle, NUMBERLINK_SCALE, { lines, isOnly: true }).run(ceiling);
    if (isCheckedEarly && !(grader.isFinished && prove())) return 'reject';
    if (!isReady) return 'keep';
    const distance = distanceFromRecipe(recipe, grader, lines.size);
    if (distance > leastDistance) return 'reject';
    leastDistance = distance;
    if (distance > 0) return 'keep';
    made = { puzzle, solution, difficulty: levelOf(grader, NUMBERLINK_SCALE) };
    return 'done';
  });
  return made;
}

const CODES = [...NUMBERLINK_SCALE.tiers.flat().map(({ code }) => code), SUPPOSITION];
const rankOf = (code: string) => CODES.indexOf(code);
const [LAST_EASY, LAST_MEDIUM] = ['diagonal', 'blocked-turn'];
/**
 * Up to this size, a hard board is made without suppositions, because testing for them takes longer
 * than finding a board that needs none.
 */
const MOST_CELLS_WITHOUT_SUPPOSING = 150;
/** Stalls bring a board that is too easy nearer to the recipe, but only up to this much. */
const ENOUGH_EFFORT = 12;
/** The distance of a board that the grader cannot finish. It is greater than that of any other. */
const UNFINISHED = 100;

/** The hardest technique that the board may need. */
function ceilingFor({ rows, cols, technique, difficulty, pairs }: NumberlinkRecipe): string {
  if (technique || pairs) return technique ?? SUPPOSITION;
  const hard = rows * cols > MOST_CELLS_WITHOUT_SUPPOSING ? SUPPOSITION : 'bottleneck';
  return { easy: LAST_EASY, medium: LAST_MEDIUM, hard, expert: SUPPOSITION }[difficulty];
}

/**
 * A full-size board is seldom easy or medium by chance, so one that should be is graded at every
 * step as it grows. The very easiest technique is the exception, because the starting stripes
 * already need more than that.
 */
const isCheckedWhileGrowing = (ceiling: string) =>
  rankOf(ceiling) > 0 && rankOf(ceiling) <= rankOf(LAST_MEDIUM);

function pairsFor(recipe: NumberlinkRecipe, rank: number, random: Random): number {
  const usual = usualPairs(recipe);
  const { max } = pairRange(recipe);
  // The techniques before `diagonal` cannot finish long paths, so those boards get many pairs.
  if (rank === 0) return max + 2;
  if (rank < rankOf(LAST_EASY)) return max - random.below(2);
  if (recipe.technique || recipe.rows * recipe.cols < 100) return usual + random.below(2);
  if (rank > rankOf(LAST_MEDIUM)) return usual;
  return usual + random.below(2 + (usual >> 2));
}

/**
 * The pair count and style to work towards. They are drawn at random, so that boards vary as
 * published ones do.
 */
export function planFor(recipe: NumberlinkRecipe, random: Random): Plan {
  const { rows, cols } = recipe;
  const [cellCount, side] = [rows * cols, Math.min(rows, cols)];
  const rank = rankOf(ceilingFor(recipe));
  const pairs = recipe.pairs ?? pairsFor(recipe, rank, random);
  const isCramped = side < 8;
  const spareEnds = 2 * Math.max(0, pairs - usualPairs(recipe)) + (isCramped ? pairs >> 1 : 0);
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
    undecided: recipe.pairs || rank <= rankOf(LAST_MEDIUM) ? 0 : Math.min(45, 5 * side - 5),
  };
}

/**
 * How far a board is from the recipe, given a grader that was run up to the ceiling. 0 means that
 * it fits.
 */
function distanceFromRecipe(
  recipe: NumberlinkRecipe,
  grader: Grader<NumberlinkPuzzle>,
  lineCount: number,
): number {
  const { technique, difficulty } = recipe;
  const { stalls } = grader;
  if (recipe.pairs) return 0;
  if (!grader.isFinished && (technique || difficulty !== 'expert'))
    return UNFINISHED + lineCount - grader.drawn;
  const level = levelOf(grader, NUMBERLINK_SCALE);
  if (technique ? grader.hardest === technique : level === difficulty)
    return isWellPaced(grader, lineCount) ? 0 : 1;
  if (isCheckedWhileGrowing(ceilingFor(recipe))) return 1;
  const effort = stalls.length + 2 * stalls.filter(({ isNarrow }) => isNarrow).length;
  const tooEasy = Math.max(1, ENOUGH_EFFORT - effort);
  const shortOfExpert =
    NUMBERLINK_SCALE.hardStepsForExpert(recipe) - stalls.filter(({ tier }) => tier === 2).length;
  if (technique) return tooEasy;
  if (level === 'expert') return ENOUGH_EFFORT + 1 - shortOfExpert;
  return difficulty === 'expert' ? tooEasy + shortOfExpert : tooEasy;
}
