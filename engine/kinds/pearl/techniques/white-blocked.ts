import { defineReasons } from '../../../core/reason';
import { ALL_SIDES } from '../../../search/grid';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { courseOf, crosswise, drawing, isWhite, through } from './pearls';

const PLACES = ['on the right', 'below', 'on the left', 'above'];

const say = defineReasons({
  'white-blocked': ({ place, course }: { place: string; course: string }) =>
    `The lit white pearl is blocked ${place}, so the loop goes straight through it ${course}.`,
});

export const whiteBlocked: Technique<PearlPuzzle> = {
  code: 'white-blocked',
  name: 'White with a blocked side',
  lesson:
    'To go straight through a white pearl, the loop needs two opposite sides. If a cross or another part of the loop blocks one side, it uses the other pair.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [6, 7, 13], black: [10] },
    marks: drawn([[10, 11, 12]]),
  },
  sentences: say.sentences,
  isRoutine: true,
  findAt(board, cell) {
    if (!isWhite(board, cell) || board.degree[cell]) return undefined;
    // The rim has patterns of its own.
    if (board.edgesAt(cell).includes(board.grid.rim)) return undefined;
    const side = ALL_SIDES.find((each) => board.isClosed(board.grid.edge(cell, each)));
    if (side === undefined) return undefined;
    return drawing(
      board,
      through(board, cell, crosswise(side)),
      board.whyClosed(board.grid.edge(cell, side)),
      () =>
        say('white-blocked', {
          place: PLACES[side]!,
          course: courseOf(crosswise(side)),
          cells: [cell],
        }),
    );
  },
};
