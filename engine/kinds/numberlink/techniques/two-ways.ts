import { drawn, type Technique } from '../../../techniques/technique';
import { countingWays } from '../../../techniques/ways-out';
import type { NumberlinkPuzzle } from '../puzzle';
import { boardOf, nameClue } from './paths';

export const twoWays: Technique<NumberlinkPuzzle> = {
  ...countingWays(nameClue),
  name: 'Corners and corridors',
  lesson:
    'A path that goes into a cell must come out again, so a cell that must be filled, and has only two open sides, uses both. A number needs just one side. A side is closed by the rim, a cross, or a cell that already has all its lines.',
  example: { puzzle: boardOf(5, 5, [0, 16, 1, 8, 3, 24, 10, 17, 12, 23]), marks: drawn([]) },
};
