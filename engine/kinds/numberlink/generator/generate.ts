import type { Cell } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import type { PuzzleGenerator, Made, Recipe } from '../../../generation/generator';
import { levelOfWalk } from '../../../generation/scale';
import { Walk } from '../../../generation/walk';
import type { NumberlinkOptions, NumberlinkPuzzle } from '../puzzle';
import { ceilingFor, isHeldDown, missOf, planFor } from './aim';
import { compose } from './composer';
import { linesOf, pathsOf, turned } from './cover';
import { NUMBERLINK_SCALE } from './scale';

export const numberlinkGenerator: PuzzleGenerator<NumberlinkPuzzle, NumberlinkOptions> = {
  mostAttempts: () => 1000,
  attempt,
  grade: (puzzle, answer) =>
    levelOfWalk(new Walk(puzzle, NUMBERLINK_SCALE, answer).run(), NUMBERLINK_SCALE),
};

/** Grows a board to its size, then goes on changing it, never further from the order, until it fits. */
function attempt(recipe: Recipe<NumberlinkOptions>, random: Random) {
  const ceiling = ceilingFor(recipe);
  const isHeld = isHeldDown(ceiling);
  let made: Made<NumberlinkPuzzle> | undefined;
  let leastMiss = Infinity;
  compose(planFor(recipe, random), random, (cover, isReady, prove) => {
    // A walk below a low ceiling is cheaper than a proof, so there it goes first.
    if (!isHeld && !prove()) return 'reject';
    if (!isHeld && !isReady) return 'keep';
    // The walk can differ with the labels and the way up, so it is taken on the board as dealt.
    const isOnItsSide =
      cover.rows === cover.cols
        ? random.below(2)
        : Number(cover.rows > cover.cols !== recipe.rows > recipe.cols);
    const dealt = turned(cover, isOnItsSide + 2 * random.below(2));
    const solution = random.shuffled(pathsOf(dealt));
    const pairs = solution.map((path): [Cell, Cell] => [path[0]!, path.at(-1)!]);
    const puzzle: NumberlinkPuzzle = {
      kind: 'numberlink',
      rows: dealt.rows,
      cols: dealt.cols,
      pairs,
    };
    const lines = new Set(linesOf(dealt));
    const walk = new Walk(puzzle, NUMBERLINK_SCALE, { lines, isOnly: true }).run(ceiling);
    if (isHeld && !(walk.isFinished && prove())) return 'reject';
    if (!isReady) return 'keep';
    const miss = missOf(recipe, walk, lines.size);
    if (miss > leastMiss) return 'reject';
    leastMiss = miss;
    if (miss > 0) return 'keep';
    made = { puzzle, solution, difficulty: levelOfWalk(walk, NUMBERLINK_SCALE) };
    return 'done';
  });
  return made;
}
