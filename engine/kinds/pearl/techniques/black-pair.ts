import { defineReasons } from '../../../core/reason';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { arm, AXES, drawing, isBlack, opposite } from './pearls';

const say = defineReasons({
  'black-pair':
    'A line between the two lit black pearls would turn too soon. So each sends a line two cells away from the other.',
});

export const blackPair: Technique<PearlPuzzle> = {
  code: 'black-pair',
  name: 'Two blacks side by side',
  lesson:
    'A line from a black pearl goes straight through the next cell, so that cell cannot be another black pearl. Two that touch send their lines away from each other.',
  example: {
    puzzle: { kind: 'pearl', rows: 6, cols: 6, white: [3, 4, 26], black: [14, 15, 24] },
    marks: drawn([[12, 18, 24, 25, 26, 27]]),
  },
  sentences: say.sentences,
  findAt(board, cell) {
    if (!isBlack(board, cell)) return undefined;
    for (const axis of AXES) {
      const other = board.grid.beside(cell, axis);
      const finding =
        isBlack(board, other) &&
        drawing(board, [...arm(board, cell, opposite(axis)), ...arm(board, other, axis)], [], () =>
          say('black-pair', { cells: [cell, other] }),
        );
      if (finding) return finding;
    }
    return undefined;
  },
};
