import { drawn, type Technique } from '../../../techniques/technique';
import { countingWays } from '../../../techniques/ways-out';
import type { PearlPuzzle } from '../puzzle';
import { WHITE } from './pearls';

export const oneWayOn: Technique<PearlPuzzle> = {
  ...countingWays((_, clue) => `the lit ${clue === WHITE ? 'white' : 'black'} pearl`),
  name: 'One way on',
  lesson:
    'The loop never stops, so a loose end with one open side must take it, and a pearl with only two must use both. A side is closed by the rim, a cross, or a cell that the loop has already passed through.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [9, 18, 21, 22], black: [12] },
    marks: drawn([[4, 9, 14]]),
  },
};
