import { supposing } from '../../techniques/supposition';
import { drawn, type Teaching } from '../../techniques/technique';
import type { NumberlinkPuzzle } from './puzzle';
import { beside } from './techniques/beside';
import { blockedTurn } from './techniques/blocked-turn';
import { bottleneck } from './techniques/bottleneck';
import { crossing } from './techniques/crossing';
import { cutOff } from './techniques/cut-off';
import { diagonal } from './techniques/diagonal';
import { hugRim } from './techniques/hug-rim';
import { mismatch } from './techniques/mismatch';
import { notBoth } from './techniques/not-both';
import { boardOf, layoutOf } from './techniques/paths';
import { twoWays } from './techniques/two-ways';
import { uTurn } from './techniques/u-turn';
import { unreachable } from './techniques/unreachable';

export const numberlinkTeaching: Teaching<NumberlinkPuzzle> = {
  layout: layoutOf,
  techniques: [
    twoWays,
    mismatch,
    uTurn,
    diagonal,
    notBoth,
    beside,
    hugRim,
    blockedTurn,
    cutOff,
    unreachable,
    crossing,
    bottleneck,
    supposing({
      puzzle: boardOf(8, 8, [7, 13, 9, 27, 12, 54, 14, 49, 17, 60, 29, 35, 32, 59]),
      marks: drawn([
        [3, 2, 1, 0, 8, 16],
        [5, 6],
        [9, 10],
        [15, 23],
        [40, 48, 56, 57, 58],
        [47, 55, 63, 62, 61],
      ]),
    }),
  ],
  // A diagonal runs further, but a block missed along it only makes a supposition longer.
  reach: 2,
};
