import type { Scale } from '../../../generation/scale';
import { Walk } from '../../../generation/walk';
import { cross, line } from '../../../search/literal';
import { openEdges, ruleOut, type Answer, type Technique } from '../../../techniques/technique';
import type { ZipPuzzle } from '../puzzle';
import { zipTeaching } from '../teaching';
import { nextNumber } from '../techniques/next-number';
import { noLoop } from '../techniques/no-loop';
import { notBoth } from '../techniques/not-both';
import { onePiece } from '../techniques/one-piece';
import { order } from '../techniques/order';
import { outOfReach } from '../techniques/out-of-reach';
import { rimOrder } from '../techniques/rim-order';
import { twoWays } from '../techniques/two-ways';

/** Closed: every seed and grade rests on exactly these. */
export const ZIP_SCALE: Scale<ZipPuzzle> = {
  layout: zipTeaching.layout,
  reach: 1,
  tiers: [
    [twoWays, noLoop, order],
    [notBoth, onePiece, nextNumber],
    [rimOrder, outOfReach],
  ],
  narrowForHard: ({ rows, cols }) => (rows * cols <= 64 ? 2 : 3),
  hardStepsForExpert: ({ rows, cols }) => (rows * cols < 100 ? 3 : 4),
};

/**
 * Whether some supposition must be followed for a step or more. One that breaks a rule at once
 * counts as a supposition in a walk, but a hint names it after that rule.
 */
export function needsChain(puzzle: ZipPuzzle, answer: Answer): boolean {
  const [easy, medium, hard] = ZIP_SCALE.tiers;
  const atOnce: Technique<ZipPuzzle> = {
    ...outOfReach,
    code: 'at-once',
    findAll: (position) =>
      openEdges(position).flatMap((edge) => {
        const wrong = answer.lines.has(edge) ? cross(edge) : line(edge);
        return [...medium, ...hard].flatMap(
          ({ breach }) => ruleOut(position, wrong, () => breach?.(position)) ?? [],
        );
      }),
  };
  const walk = new Walk(puzzle, { ...ZIP_SCALE, tiers: [easy, medium, [...hard, atOnce]] }, answer);
  return !walk.run(atOnce.code).isFinished;
}
