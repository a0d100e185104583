import { edgesOfLoop } from '../../core/geometry';
import { BLACK, centreOfCell, WHITE } from '../../core/shapes';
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
    'Draw one loop through every pearl. It may leave cells empty, and never goes diagonally or crosses itself. Go straight through a white pearl, and turn just before or after it. Turn on a black pearl, and go straight through the cell on each side.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [2, 9, 12, 15], black: [20, 23] },
    solution: [[2, 1, 6, 7, 12, 17, 16, 11, 10, 15, 20, 21, 22, 23, 18, 13, 14, 9, 4, 3]],
  },
  movedClues: ({ white, black }, move) =>
    [white, black].map((cells) => cells.map(move).sort((a, b) => a - b)),
  picture: (puzzle) => drawGrid(puzzle, lettersOf(puzzle)),
  draw: (puzzle) =>
    [...puzzle.white, ...puzzle.black].map((cell) => ({
      type: 'circle',
      at: centreOfCell(puzzle, cell),
      radius: 30,
      fill: puzzle.black.includes(cell) ? BLACK : WHITE,
      stroke: BLACK,
      width: 4,
    })),
  link: formatPearlLink,
  techniqueNames: TECHNIQUE_NAMES,
  repertoire: pearlRepertoire,
  starter: { rows: 7, cols: 7, difficulty: 'easy', loop: 'long' },
};
