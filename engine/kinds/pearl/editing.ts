import { cellsWith, cluesFrom, type Editing } from '../../core/draft';
import type { PearlPuzzle } from './puzzle';

const [WHITE, BLACK] = [1, 2];

export const pearlEditing: Editing<PearlPuzzle> = {
  clue: 'pearl',
  howTo: 'Tap a cell for a white pearl, and again for a black one.',
  example: { kind: 'pearl', rows: 6, cols: 6, white: [9, 11, 22, 27, 29, 31], black: [2, 25] },
  cluesOf: (puzzle) => ({ clues: cluesFrom(puzzle, [puzzle.white, puzzle.black]), walls: [] }),
  prompt: (clues) => (clues.some(Boolean) ? undefined : 'Tap a cell to place a pearl'),
  puzzleOf: ({ rows, cols, clues }) => ({
    kind: 'pearl',
    rows,
    cols,
    white: cellsWith(clues, WHITE),
    black: cellsWith(clues, BLACK),
  }),
  tap: (clues, cell) => clues.with(cell, clues[cell] === BLACK ? 0 : clues[cell]! + 1),
  describe: (clue) => `${clue === WHITE ? 'white' : 'black'} pearl`,
};
