import type { Scale } from '../../generation/grader';
import { drawn, supposing, type Teaching } from '../../techniques/technique';
import type { PearlPuzzle } from './puzzle';
import { bottleneck, crossings } from './techniques/areas';
import { blackBlocked, blackStraight, blackTurn } from './techniques/black';
import {
  blackFacingWhites,
  blackNearRim,
  blackPair,
  diagonalWhites,
} from './techniques/black-patterns';
import { deadEnd, loopAhead, oneWayOn, shortLoop } from './techniques/loop';
import { onePiece } from './techniques/one-piece';
import { BLACK, WHITE } from './techniques/pearls';
import { noRoomToTurn, whiteBlocked, whiteStraight, whiteTurn } from './techniques/white';
import { threeWhites, whiteOnRim, whitePairOnRim } from './techniques/white-patterns';

/**
 * The techniques that the grader uses. Every seed and grade depends on this exact list, so changing
 * it makes a new edition. A technique that is only for hints goes in `techniques` below.
 */
const TIERS: Scale<PearlPuzzle>['tiers'] = [
  // The rules themselves, and the obvious patterns of one pearl or of pearls that touch. The rim
  // patterns come first, because the routine techniques can do nothing until some line is drawn.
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
  // Techniques that picture one move and see it fail.
  [shortLoop, noRoomToTurn, blackFacingWhites, diagonalWhites, loopAhead],
  // Techniques that need the whole board.
  [crossings, bottleneck, onePiece],
];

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
    ...TIERS.flat(),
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

export const PEARL_SCALE: Scale<PearlPuzzle> = {
  layout: pearlTeaching.layout,
  reach: 2,
  tiers: TIERS,
  narrowForHard: ({ rows, cols }) => 4 + Math.floor((rows + cols) / 5),
  hardStepsForExpert: ({ rows, cols }) => Math.floor((rows + cols) / 4),
};
