import type { Direction } from '../../../core/geometry';
import { defineReasons } from '../../../core/reason';
import { ALL_SIDES } from '../../../search/grid';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { arm, crosswise, drawing, isBlack, isWhite, moveOf, opposite } from './pearls';

const say = defineReasons({
  'black-diagonals': ({ closed, move }: { closed: Direction; move: Direction }) =>
    `If the black pearl’s line went ${closed} between the lit white pearls, their lines would run alongside and block its turn. So it goes ${move}.`,
});

export const diagonalWhites: Technique<PearlPuzzle> = {
  code: 'black-diagonals',
  name: 'Whites on both diagonals',
  lesson:
    'Look for two white pearls that touch a black pearl’s corners, both on the same side. A line between them would force their lines to run alongside it, leaving the black pearl no room for its other line. So the line goes the opposite way.',
  example: {
    puzzle: { kind: 'pearl', rows: 6, cols: 6, white: [4, 7, 13, 15, 23], black: [20, 30, 35] },
    marks: drawn([
      [18, 24, 30, 31, 32],
      [33, 34, 35, 29, 23, 17, 16],
      [3, 4, 5, 11, 10],
    ]),
  },
  sentences: say.sentences,
  findAt(board, cell) {
    if (!isBlack(board, cell) || board.isFull(cell)) return undefined;
    const { grid } = board;
    for (const side of ALL_SIDES) {
      const between = grid.beside(cell, side);
      const [first, second] = [
        grid.beside(between, crosswise(side)),
        grid.beside(between, opposite(crosswise(side))),
      ];
      const finding =
        isWhite(board, first) &&
        isWhite(board, second) &&
        drawing(board, arm(board, cell, opposite(side)), [], () =>
          say('black-diagonals', {
            closed: moveOf(side),
            move: moveOf(opposite(side)),
            cells: [cell, first, second],
          }),
        );
      if (finding) return finding;
    }
    return undefined;
  },
};
