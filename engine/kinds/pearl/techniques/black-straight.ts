import type { Direction } from '../../../core/geometry';
import { defineReasons } from '../../../core/reason';
import { ALL_SIDES } from '../../../search/grid';
import { line } from '../../../search/literal';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { AXES, beyond, isBlack, isUndecided, moveOf, opposite, whyNoArm } from './pearls';

const say = defineReasons({
  'black-straight/on': ({ move }: { move: Direction }) =>
    `A line from a black pearl runs straight for two cells, so the one from the lit pearl keeps going ${move}.`,
  'black-straight/short': ({ move }: { move: Direction }) =>
    `stop the lit black pearl’s line from going ${move} for two cells`,
  'black-straight/no-room': ({ moves }: { moves: Direction[] }) =>
    `leave the lit black pearl no room to go ${moves.join(' or ')} for two cells`,
});

export const blackStraight: Technique<PearlPuzzle> = {
  code: 'black-straight',
  name: 'Two cells from black',
  lesson:
    'The loop goes straight through the cell on each side of a black pearl. So both lines from a black pearl run for two cells before they may turn.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [9, 13, 17, 19], black: [2] },
    marks: drawn([
      [1, 2, 7, 12],
      [18, 13, 8, 3, 4, 9, 14, 19, 24, 23],
    ]),
  },
  sentences: say.sentences,
  isRoutine: true,
  findAt(board, cell) {
    if (!isBlack(board, cell)) return undefined;
    for (const side of ALL_SIDES) {
      const [first, second] = [board.grid.edge(cell, side), beyond(board, cell, side)];
      if (board.hasLine(first) && board.isOpen(second))
        return {
          marks: [line(second)],
          uses: [line(first)],
          reason: say('black-straight/on', { move: moveOf(side), cells: [cell] }),
        };
    }
    return undefined;
  },
  breachAt(board, cell) {
    if (!isBlack(board, cell)) return undefined;
    for (const side of ALL_SIDES) {
      const edge = board.grid.edge(cell, side);
      const why = board.hasLine(edge) && whyNoArm(board, cell, side);
      if (why)
        return {
          uses: [line(edge), ...why],
          reason: say('black-straight/short', { move: moveOf(side), cells: [cell] }),
        };
    }
    for (const axis of AXES) {
      // With two lines on the other axis, the fault is that it does not turn.
      const ahead =
        !board.isFull(cell) && isUndecided(board, cell, axis) && whyNoArm(board, cell, axis);
      const behind = ahead && whyNoArm(board, cell, opposite(axis));
      if (!behind) continue;
      const moves = [opposite(axis), axis].map(moveOf);
      return {
        uses: [...ahead, ...behind],
        reason: say('black-straight/no-room', { moves, cells: [cell] }),
      };
    }
    return undefined;
  },
};
