import { edgesOfLoop } from '../../core/geometry';
import { drawGrid } from '../../formats/write';
import { freeStrokes } from '../../play/stroke';
import type { LightKind } from '../kind';
import { pearlEditing } from './editing';
import { formatPearlLink } from './link';
import { checkPearl } from './play';
import {
  lettersOf,
  PEARL_SIZING,
  validatePearl,
  type PearlOptions,
  type PearlPuzzle,
} from './puzzle';
import { readPearlGrid } from './read-grid';
import { pearlRepertoire, TECHNIQUE_NAMES } from './repertoire';

export const lightPearl: LightKind<PearlPuzzle, PearlOptions> = {
  ...PEARL_SIZING,
  validate: validatePearl,
  check: checkPearl,
  unfinished: ['loose-end', 'missed-pearl', 'no-loop'],
  edgesAlong: edgesOfLoop,
  strokeRules: freeStrokes,
  editing: pearlEditing,
  piece: 'pearl',
  readGrid: readPearlGrid,
  howToPlay:
    'Draw one loop through every pearl. It may leave cells empty, and never crosses itself. Go straight through a white pearl, and turn just before or after it. Turn on a black pearl, and go straight through the cell on each side.',
  example: {
    puzzle: { kind: 'pearl', rows: 4, cols: 4, white: [2, 8], black: [0] },
    solution: [[0, 1, 2, 3, 7, 11, 10, 14, 13, 12, 8, 4]],
  },
  movedClues: ({ white, black }, move) =>
    [white, black].map((cells) => cells.map(move).sort((a, b) => a - b)),
  picture: (puzzle) => drawGrid(puzzle, lettersOf(puzzle)),
  link: formatPearlLink,
  techniqueNames: TECHNIQUE_NAMES,
  repertoire: pearlRepertoire,
  starter: { rows: 7, cols: 7, difficulty: 'easy', loop: 'long' },
};
