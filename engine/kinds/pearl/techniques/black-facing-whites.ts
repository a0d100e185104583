import type { Direction } from '../../../core/geometry';
import { defineReasons } from '../../../core/reason';
import { ALL_SIDES } from '../../../search/grid';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { arm, drawing, isBlack, isWhite, moveOf, opposite } from './pearls';

const say = defineReasons({
  'black-two-whites': ({ closed, move }: { closed: Direction; move: Direction }) =>
    `Heading ${closed}, the black pearl’s line would run through both lit white pearls, with no turn beside the first. So it goes ${move}.`,
});

export const blackFacingWhites: Technique<PearlPuzzle> = {
  code: 'black-two-whites',
  name: 'Black facing two whites',
  lesson:
    'Look for a black pearl, a gap of one cell, then two white pearls, all in a row. A line from the black pearl would run straight through all three cells, so the first white pearl would have no turn beside it. The line goes the opposite way.',
  example: {
    puzzle: {
      kind: 'pearl',
      rows: 7,
      cols: 7,
      white: [13, 16, 22, 23, 29, 34, 39, 43, 47],
      black: [0, 25, 42],
    },
    marks: drawn([
      [14, 7, 0, 1, 2],
      [28, 35, 42, 43, 44],
      [5, 6, 13, 20, 19],
      [26, 27, 34, 41, 48, 47, 46],
    ]),
  },
  sentences: say.sentences,
  findAt(board, cell) {
    if (!isBlack(board, cell) || board.isFull(cell)) return undefined;
    const { grid } = board;
    for (const side of ALL_SIDES) {
      const first = grid.beside(grid.beside(cell, side), side);
      const second = grid.beside(first, side);
      const finding =
        isWhite(board, first) &&
        isWhite(board, second) &&
        drawing(board, arm(board, cell, opposite(side)), [], () =>
          say('black-two-whites', {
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
