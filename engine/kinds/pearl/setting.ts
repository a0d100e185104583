import { allCells } from '../../core/geometry';
import type { Setting } from '../kind';
import { colourAt, type PearlPuzzle } from './puzzle';

const CLUES = [undefined, 'white', 'black'];

export const pearlSetting: Setting<PearlPuzzle> = {
  howTo: 'Tap a cell for a white pearl, again for a black one, and again to clear it.',
  cluesOf: (puzzle) => allCells(puzzle).map((cell) => CLUES.indexOf(colourAt(puzzle, cell))),
  puzzleOf({ rows, cols }, clues) {
    const cellsOf = (colour: string) =>
      [...clues.keys()].filter((cell) => CLUES[clues[cell]!] === colour);
    return { kind: 'pearl', rows, cols, white: cellsOf('white'), black: cellsOf('black') };
  },
  nextClue: (clues, cell) => (clues[cell]! + 1) % CLUES.length,
  prompt: ({ white, black }) => (white.length + black.length === 0 ? 'Place a pearl' : undefined),
};
