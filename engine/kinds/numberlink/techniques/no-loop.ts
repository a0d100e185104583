import { avoidingLoops } from '../../../techniques/loop';
import { drawn, type Technique } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { boardOf } from './paths';

export const noLoop: Technique<NumberlinkPuzzle> = {
  ...avoidingLoops(),
  isRoutine: true,
  lesson:
    'Every path runs from a number to its twin, so none closes on itself. When the two ends of one piece lie side by side, they cannot be joined.',
  example: {
    puzzle: boardOf(4, 4, [2, 7, 11, 10, 6, 4]),
    marks: drawn([
      [2, 3, 7],
      [4, 0, 1, 5],
      [9, 8, 12, 13],
      [11, 15, 14],
    ]),
  },
};
