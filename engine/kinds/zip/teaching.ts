import type { Cell } from '../../core/puzzle';
import { Grader, type Scale } from '../../generation/grader';
import { cross, line } from '../../search/grid';
import {
  drawn,
  openEdges,
  ruleOut,
  supposing,
  type Answer,
  type Teaching,
  type Technique,
} from '../../techniques/technique';
import { fixedEnds, type ZipPuzzle } from './puzzle';
import { nextNumber } from './techniques/next-number';
import { onePiece } from './techniques/one-piece';
import { noLoop, notBoth, order } from './techniques/order';
import { outOfReach } from './techniques/out-of-reach';
import { rimOrder } from './techniques/rim-order';
import { roomForBoth } from './techniques/room-for-both';
import { twoWays } from './techniques/two-ways';

/**
 * The techniques that the grader uses. Every seed and grade depends on this exact list, so changing
 * it makes a new edition. A technique that is only for hints goes in `techniques` below.
 */
const TIERS: Scale<ZipPuzzle>['tiers'] = [
  [twoWays, noLoop, order],
  [notBoth, onePiece, nextNumber],
  [rimOrder, outOfReach],
];

export const zipTeaching: Teaching<ZipPuzzle> = {
  layout(puzzle) {
    const clues = new Int16Array(puzzle.rows * puzzle.cols);
    puzzle.numbers.forEach((cell, index) => (clues[cell] = index + 1));
    const most = new Uint8Array(clues.length).fill(2);
    for (const end of fixedEnds(puzzle)) most[end] = 1;
    const mayEnd = (cell: Cell) =>
      puzzle.openEnd && [0, puzzle.numbers.length].includes(clues[cell]!);
    return {
      clues,
      least: most.map((lines, cell) => (mayEnd(cell) ? 1 : lines)),
      most,
      walls: puzzle.walls,
    };
  },
  techniques: [
    ...TIERS.flat(),
    roomForBoth,
    supposing({
      puzzle: { kind: 'zip', rows: 4, cols: 4, numbers: [12, 3, 15], walls: [[5, 6]] },
      marks: drawn([
        [1, 0, 4],
        [2, 3, 7],
        [5, 9],
        [6, 10],
      ]),
    }),
  ],
  reach: 1,
};

export const ZIP_SCALE: Scale<ZipPuzzle> = {
  layout: zipTeaching.layout,
  reach: 1,
  tiers: TIERS,
  narrowForHard: ({ rows, cols }) => (rows * cols <= 64 ? 2 : 3),
  hardStepsForExpert: ({ rows, cols }) => (rows * cols < 100 ? 3 : 4),
};

/**
 * Whether the board needs a supposition of at least one step. The grader also counts a mark that
 * breaks a rule at once as a supposition, but a hint names that after the rule.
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
  const grader = new Grader(
    puzzle,
    { ...ZIP_SCALE, tiers: [easy, medium, [...hard, atOnce]] },
    answer,
  );
  return !grader.run(atOnce.code).isFinished;
}
