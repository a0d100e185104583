import type { Scale } from '../../generation/grader';
import { drawn, supposing, type Teaching } from '../../techniques/technique';
import type { NumberlinkPuzzle } from './puzzle';
import { cutOff, unreachable } from './techniques/areas';
import { beside } from './techniques/beside';
import { blockedTurn, hugRim } from './techniques/blocked-turn';
import { bottleneck, crossing } from './techniques/crossing';
import { mismatch, notBoth, twoWays } from './techniques/mismatch';
import { boardOf, layoutOf } from './techniques/paths';
import { diagonal, uTurn } from './techniques/u-turn';

/**
 * The techniques that the grader uses. Every seed and grade depends on this exact list, so changing
 * it makes a new edition. A technique that is only for hints goes in `techniques` below.
 */
const TIERS: Scale<NumberlinkPuzzle>['tiers'] = [
  [twoWays, mismatch, uTurn, diagonal],
  [notBoth, beside, hugRim, blockedTurn],
  [cutOff, unreachable, crossing, bottleneck],
];

export const numberlinkTeaching: Teaching<NumberlinkPuzzle> = {
  layout: layoutOf,
  techniques: [
    ...TIERS.flat(),
    supposing({
      puzzle: boardOf(8, 8, [39, 52, 9, 54, 7, 13, 22, 24, 32, 56, 19, 46, 28, 50]),
      marks: drawn([
        [2, 1, 0, 8, 16],
        [4, 5, 6],
        [25, 33],
        [32, 40, 48, 56],
        [41, 49, 57, 58, 59],
        [45, 53, 54],
        [47, 55, 63, 62, 61, 60],
        [15, 23, 31, 30],
      ]),
    }),
  ],
  // A diagonal can run further than this. Missing a block along it only makes a supposition longer,
  // never wrong.
  reach: 2,
};

export const NUMBERLINK_SCALE: Scale<NumberlinkPuzzle> = {
  layout: layoutOf,
  reach: 2,
  tiers: TIERS,
  narrowForHard: ({ rows, cols }) => Math.max(3, Math.floor((rows + cols) / 7)),
  hardStepsForExpert: ({ rows, cols }) => Math.max(2, (Math.min(rows, cols) >> 1) - 1),
};
