import type { Direction } from '../../../core/geometry';
import { defineReasons } from '../../../core/reason';
import { ALL_SIDES } from '../../../search/grid';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { arm, drawing, isBlack, isUndecided, moveOf, opposite, whyNoArm } from './pearls';

type Moves = { closed: Direction; move: Direction };

const say = defineReasons({
  'black-blocked/closed': ({ closed, move }: Moves) =>
    `The lit black pearl needs lines two cells long. There is no room going ${closed}, so one goes ${move}.`,
  'black-blocked/turn': ({ closed, move }: Moves) =>
    `A line going ${closed} from the lit black pearl would meet another and turn too soon. So it goes ${move} for two cells.`,
});

export const blackBlocked: Technique<PearlPuzzle> = {
  code: 'black-blocked',
  name: 'Black with a blocked side',
  lesson:
    'A line from a black pearl needs two straight cells. A cross or another part of the loop can take that room away, just as the rim does. The line then goes the opposite way.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [6, 7, 13], black: [10] },
    marks: drawn([
      [10, 11, 12],
      [5, 6, 7, 8],
    ]),
  },
  sentences: say.sentences,
  findAt(board, cell) {
    if (!isBlack(board, cell) || board.isFull(cell)) return undefined;
    for (const side of ALL_SIDES) {
      const uses = isUndecided(board, cell, side) && whyNoArm(board, cell, side);
      // The rim and a second black pearl block it with no marks, and have patterns of their own.
      if (!uses || uses.length === 0) continue;
      const isClosed = arm(board, cell, side).some((edge) => board.isClosed(edge));
      const finding = drawing(board, arm(board, cell, opposite(side)), uses, () =>
        say(isClosed ? 'black-blocked/closed' : 'black-blocked/turn', {
          closed: moveOf(side),
          move: moveOf(opposite(side)),
          cells: [cell],
        }),
      );
      if (finding) return finding;
    }
    return undefined;
  },
};
