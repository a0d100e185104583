import type { Scale } from '../../../generation/scale';
import type { PearlPuzzle } from '../puzzle';
import { pearlTeaching } from '../teaching';
import { blackBlocked } from '../techniques/black-blocked';
import { blackFacingWhites } from '../techniques/black-facing-whites';
import { blackNearRim } from '../techniques/black-near-rim';
import { blackPair } from '../techniques/black-pair';
import { blackStraight } from '../techniques/black-straight';
import { blackTurn } from '../techniques/black-turn';
import { bottleneck } from '../techniques/bottleneck';
import { crossings } from '../techniques/crossings';
import { deadEnd } from '../techniques/dead-end';
import { diagonalWhites } from '../techniques/diagonal-whites';
import { loopAhead } from '../techniques/loop-ahead';
import { noRoomToTurn } from '../techniques/no-room-to-turn';
import { onePiece } from '../techniques/one-piece';
import { oneWayOn } from '../techniques/one-way-on';
import { shortLoop } from '../techniques/short-loop';
import { threeWhites } from '../techniques/three-whites';
import { whiteBlocked } from '../techniques/white-blocked';
import { whiteOnRim } from '../techniques/white-on-rim';
import { whitePairOnRim } from '../techniques/white-pair-on-rim';
import { whiteStraight } from '../techniques/white-straight';
import { whiteTurn } from '../techniques/white-turn';

/** Closed: every seed and grade rests on exactly these techniques, in this order. */
export const PEARL_SCALE: Scale<PearlPuzzle> = {
  layout: pearlTeaching.layout,
  reach: 2,
  tiers: [
    // The rules, and what they say at a glance of one pearl or of those that touch.
    [
      blackNearRim,
      whiteOnRim,
      oneWayOn,
      whiteStraight,
      blackStraight,
      blackTurn,
      whiteBlocked,
      deadEnd,
      blackPair,
      whitePairOnRim,
      blackBlocked,
      whiteTurn,
      threeWhites,
    ],
    // Picturing one move, and seeing it fail.
    [shortLoop, noRoomToTurn, blackFacingWhites, diagonalWhites, loopAhead],
    // Looking over the whole board.
    [crossings, bottleneck, onePiece],
  ],
  narrowForHard: ({ rows, cols }) => 4 + Math.floor((rows + cols) / 5),
  hardStepsForExpert: ({ rows, cols }) => Math.floor((rows + cols) / 4),
};
