import { defineReasons } from '../../../core/reason';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { AXES, crosswise, drawing, isWhite, opposite, through } from './pearls';

const say = defineReasons({
  'three-whites':
    'One line through all three lit white pearls would leave the middle one with no turn beside it. So each gets its own line.',
});

export const threeWhites: Technique<PearlPuzzle> = {
  code: 'three-whites',
  name: 'Three whites in a row',
  lesson:
    'If the loop ran along three white pearls in a row, it could not turn beside the middle one. So each pearl gets its own line, at a right angle to the row.',
  example: {
    puzzle: { kind: 'pearl', rows: 6, cols: 6, white: [7, 8, 14, 15, 16, 26, 27], black: [5] },
    marks: drawn([[3, 4, 5, 11, 17]]),
  },
  sentences: say.sentences,
  findAt(board, cell) {
    if (!isWhite(board, cell)) return undefined;
    for (const axis of AXES) {
      const [before, after] = [
        board.grid.beside(cell, opposite(axis)),
        board.grid.beside(cell, axis),
      ];
      if (!isWhite(board, before) || !isWhite(board, after)) continue;
      const cells = [before, cell, after];
      return drawing(
        board,
        cells.flatMap((each) => through(board, each, crosswise(axis))),
        [],
        () => say('three-whites', { cells }),
      );
    }
    return undefined;
  },
};
