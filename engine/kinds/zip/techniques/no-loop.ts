import { avoidingLoops } from '../../../techniques/loop';
import { drawn, type Technique } from '../../../techniques/technique';
import type { ZipPuzzle } from '../puzzle';

export const noLoop: Technique<ZipPuzzle> = {
  ...avoidingLoops(),
  isRoutine: true,
  lesson:
    'The line has a start and an end, so it never closes on itself. When the two ends of one piece lie side by side, they cannot be joined.',
  example: {
    puzzle: { kind: 'zip', rows: 4, cols: 4, numbers: [13, 5, 14, 6, 3], walls: [] },
    marks: drawn([
      [1, 0, 4],
      [8, 12, 13],
      [10, 14, 15, 11],
    ]),
  },
};
