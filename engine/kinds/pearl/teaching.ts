import { supposing } from '../../techniques/supposition';
import { drawn, type Teaching } from '../../techniques/technique';
import type { PearlPuzzle } from './puzzle';
import { blackBlocked } from './techniques/black-blocked';
import { blackFacingWhites } from './techniques/black-facing-whites';
import { blackNearRim } from './techniques/black-near-rim';
import { blackPair } from './techniques/black-pair';
import { blackStraight } from './techniques/black-straight';
import { blackTurn } from './techniques/black-turn';
import { bottleneck } from './techniques/bottleneck';
import { crossings } from './techniques/crossings';
import { deadEnd } from './techniques/dead-end';
import { diagonalWhites } from './techniques/diagonal-whites';
import { loopAhead } from './techniques/loop-ahead';
import { noRoomToTurn } from './techniques/no-room-to-turn';
import { onePiece } from './techniques/one-piece';
import { oneWayOn } from './techniques/one-way-on';
import { BLACK, WHITE } from './techniques/pearls';
import { shortLoop } from './techniques/short-loop';
import { threeWhites } from './techniques/three-whites';
import { whiteBlocked } from './techniques/white-blocked';
import { whiteOnRim } from './techniques/white-on-rim';
import { whitePairOnRim } from './techniques/white-pair-on-rim';
import { whiteStraight } from './techniques/white-straight';
import { whiteTurn } from './techniques/white-turn';

export const pearlTeaching: Teaching<PearlPuzzle> = {
  layout(puzzle) {
    const clues = new Int16Array(puzzle.rows * puzzle.cols);
    for (const cell of puzzle.white) clues[cell] = WHITE;
    for (const cell of puzzle.black) clues[cell] = BLACK;
    return {
      clues,
      least: Uint8Array.from(clues, (clue) => (clue ? 2 : 0)),
      most: new Uint8Array(clues.length).fill(2),
      walls: [],
    };
  },
  techniques: [
    // The openings come first, as no board can be finished by the routine moves alone.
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
    shortLoop,
    noRoomToTurn,
    blackFacingWhites,
    diagonalWhites,
    loopAhead,
    crossings,
    bottleneck,
    onePiece,
    supposing({
      puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [1, 7, 13], black: [10] },
      marks: drawn([
        [5, 0, 1, 2],
        [10, 11, 12],
      ]),
    }),
  ],
  reach: 2,
};
