import type { Direction } from '../../../core/geometry';
import { defineReasons } from '../../../core/reason';
import { ALL_SIDES } from '../../../search/grid';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { arm, beyond, drawing, isBlack, isUndecided, moveOf, opposite } from './pearls';

const say = defineReasons({
  'black-rim': ({ closed, moves }: { closed: Direction[]; moves: Direction[] }) =>
    `The lit black pearl needs lines two cells long. The rim leaves no room going ${closed.join(' or ')}, so ${moves.length === 1 ? 'one goes' : 'they go'} ${moves.join(' and ')}.`,
});

export const blackNearRim: Technique<PearlPuzzle> = {
  code: 'black-rim',
  name: 'Black near the rim',
  lesson:
    'A black pearl has one line going left or right and one going up or down, each two cells long. On the rim, or one cell in, there is no room on that side. So a line goes the opposite way.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [12], black: [9, 22] },
    marks: drawn([]),
  },
  sentences: say.sentences,
  findAt(board, cell) {
    if (!isBlack(board, cell) || board.isFull(cell)) return undefined;
    const closed = ALL_SIDES.filter(
      (side) => beyond(board, cell, side) === board.grid.rim && isUndecided(board, cell, side),
    );
    if (closed.length === 0) return undefined;
    const sides = closed.map(opposite);
    return drawing(
      board,
      sides.flatMap((side) => arm(board, cell, side)),
      [],
      () =>
        say('black-rim', { closed: closed.map(moveOf), moves: sides.map(moveOf), cells: [cell] }),
    );
  },
};
