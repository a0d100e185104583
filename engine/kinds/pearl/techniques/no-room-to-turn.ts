import { defineReasons } from '../../../core/reason';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import {
  AXES,
  closedOn,
  courseOf,
  crosswise,
  drawing,
  isWhite,
  opposite,
  through,
  whyNoTurn,
} from './pearls';

const say = defineReasons({
  'white-no-turn/one': ({ closed, course }: { closed: string; course: string }) =>
    `Going ${closed}, the loop could not turn next to the lit white pearl. So it goes through ${course}.`,
  'white-no-turn/pair': ({ course }: { course: string }) =>
    `One line through both lit white pearls would leave one with no turn beside it. So each gets its own line, ${course}.`,
});

export const noRoomToTurn: Technique<PearlPuzzle> = {
  code: 'white-no-turn',
  name: 'No room to turn',
  lesson:
    'Picture the loop going through a white pearl one way, and look at the cell on each side. It cannot turn on another white pearl, or where a line already leads straight on. If it can turn in neither, it goes through the other way.',
  example: {
    puzzle: { kind: 'pearl', rows: 6, cols: 6, white: [7, 13, 18, 21], black: [3, 15, 32, 35] },
    marks: drawn([
      [33, 34, 35, 29, 23],
      [12, 18, 24],
      [22, 21, 20, 26, 32],
      [3, 9, 15],
    ]),
  },
  sentences: say.sentences,
  findAt(board, cell) {
    if (!isWhite(board, cell) || board.degree[cell]) return undefined;
    for (const axis of AXES) {
      const ahead = closedOn(board, cell, axis) === undefined && whyNoTurn(board, cell, axis);
      const behind = ahead && whyNoTurn(board, cell, opposite(axis));
      if (!behind) continue;
      const cells = [
        cell,
        board.grid.beside(cell, axis),
        board.grid.beside(cell, opposite(axis)),
      ].filter((each) => isWhite(board, each));
      // Three in a row are a pattern of their own.
      if (cells.length === 3) continue;
      const course = courseOf(crosswise(axis));
      return drawing(
        board,
        cells.flatMap((each) => through(board, each, crosswise(axis))),
        [...ahead, ...behind],
        () =>
          cells.length === 1
            ? say('white-no-turn/one', { closed: courseOf(axis), course, cells })
            : say('white-no-turn/pair', { course, cells }),
      );
    }
    return undefined;
  },
};
