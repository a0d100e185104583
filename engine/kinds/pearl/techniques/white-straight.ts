import type { Direction } from '../../../core/geometry';
import { defineReasons } from '../../../core/reason';
import { DOWN, RIGHT } from '../../../search/grid';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { closedOn, drawing, isWhite, moveOf, opposite, sideOfLine } from './pearls';

const say = defineReasons({
  'white-straight/on': ({ move }: { move: Direction }) =>
    `The loop goes straight through the lit white pearl, so it keeps going ${move}.`,
  'white-straight/turns': 'make the loop turn on the lit white pearl',
  'white-straight/blocked': 'leave no way to go straight through the lit white pearl',
});

export const whiteStraight: Technique<PearlPuzzle> = {
  code: 'white-straight',
  name: 'Straight through white',
  lesson:
    'The loop never turns on a white pearl. A line that reaches one comes out on the far side.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [8, 12, 14], black: [22] },
    marks: drawn([
      [9, 14, 19],
      [12, 17, 22],
    ]),
  },
  sentences: say.sentences,
  isRoutine: true,
  findAt(board, cell) {
    if (!isWhite(board, cell) || board.degree[cell] !== 1) return undefined;
    const side = opposite(sideOfLine(board, cell));
    return drawing(board, [board.grid.edge(cell, side)], board.linesAt(cell), () =>
      say('white-straight/on', { move: moveOf(side), cells: [cell] }),
    );
  },
  breachAt(board, cell) {
    if (!isWhite(board, cell)) return undefined;
    const [across, down] = [closedOn(board, cell, RIGHT), closedOn(board, cell, DOWN)];
    const cells = [cell];
    if (board.degree[cell] === 1) {
      const closed = sideOfLine(board, cell) % 2 ? down : across;
      if (closed === undefined) return undefined;
      return {
        uses: [...board.linesAt(cell), ...board.whyClosed(closed)],
        reason: say('white-straight/blocked', { cells }),
      };
    }
    if (across === undefined || down === undefined) return undefined;
    return board.isFull(cell)
      ? { uses: board.linesAt(cell), reason: say('white-straight/turns', { cells }) }
      : {
          uses: [...board.whyClosed(across), ...board.whyClosed(down)],
          reason: say('white-straight/blocked', { cells }),
        };
  },
};
