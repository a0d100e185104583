import type { Scale } from '../../../generation/scale';
import type { NumberlinkPuzzle } from '../puzzle';
import { beside } from '../techniques/beside';
import { blockedTurn } from '../techniques/blocked-turn';
import { bottleneck } from '../techniques/bottleneck';
import { crossing } from '../techniques/crossing';
import { cutOff } from '../techniques/cut-off';
import { diagonal } from '../techniques/diagonal';
import { hugRim } from '../techniques/hug-rim';
import { mismatch } from '../techniques/mismatch';
import { notBoth } from '../techniques/not-both';
import { layoutOf } from '../techniques/paths';
import { twoWays } from '../techniques/two-ways';
import { uTurn } from '../techniques/u-turn';
import { unreachable } from '../techniques/unreachable';

/** Closed: every seed and grade rests on exactly these. */
export const NUMBERLINK_SCALE: Scale<NumberlinkPuzzle> = {
  layout: layoutOf,
  reach: 2,
  tiers: [
    [twoWays, mismatch, uTurn, diagonal],
    [notBoth, beside, hugRim, blockedTurn],
    [cutOff, unreachable, crossing, bottleneck],
  ],
  narrowForHard: ({ rows, cols }) => Math.max(3, Math.floor((rows + cols) / 7)),
  hardStepsForExpert: ({ rows, cols }) => Math.max(2, (Math.min(rows, cols) >> 1) - 1),
};
