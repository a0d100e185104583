import type { Direction } from '../../../core/geometry';
import { defineReasons } from '../../../core/reason';
import { cross } from '../../../search/literal';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import {
  arm,
  AXES,
  crosswise,
  drawing,
  isBlack,
  isUndecided,
  moveOf,
  opposite,
  sideOfLine,
} from './pearls';

const say = defineReasons({
  'black-turn/not-on': ({ move }: { move: Direction }) =>
    `The loop must turn on the lit black pearl, so it cannot keep going ${move}.`,
  'black-turn/one-side': ({ closed, move }: { closed: Direction; move: Direction }) =>
    `The loop must turn on the lit black pearl. It cannot go ${closed}, so it goes ${move} for two cells.`,
  'black-turn/straight': 'take the loop straight through the lit black pearl, where it must turn',
});

export const blackTurn: Technique<PearlPuzzle> = {
  code: 'black-turn',
  name: 'Turn on black',
  lesson:
    'The loop always turns on a black pearl. Once a line reaches one, cross out the far side: the other line leaves at a right angle.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [8, 14, 23], black: [0, 12] },
    marks: drawn([[12, 11, 10, 5, 0, 1, 2, 7, 8, 9, 14, 19, 24, 23, 22]]),
  },
  sentences: say.sentences,
  isRoutine: true,
  findAt(board, cell) {
    if (!isBlack(board, cell) || board.degree[cell] !== 1) return undefined;
    const { grid } = board;
    const from = sideOfLine(board, cell);
    const [ahead, cells] = [grid.edge(cell, opposite(from)), [cell]];
    for (const side of [crosswise(from), opposite(crosswise(from))]) {
      const edge = grid.edge(cell, side);
      if (!board.isClosed(edge)) continue;
      return drawing(
        board,
        arm(board, cell, opposite(side)),
        [...board.linesAt(cell), ...board.whyClosed(edge)],
        () =>
          say('black-turn/one-side', { closed: moveOf(side), move: moveOf(opposite(side)), cells }),
      );
    }
    if (!board.isOpen(ahead)) return undefined;
    return {
      marks: [cross(ahead)],
      uses: board.linesAt(cell),
      reason: say('black-turn/not-on', { move: moveOf(opposite(from)), cells }),
    };
  },
  breachAt(board, cell) {
    if (!isBlack(board, cell) || !board.isFull(cell)) return undefined;
    if (!AXES.some((axis) => isUndecided(board, cell, axis))) return undefined;
    return { uses: board.linesAt(cell), reason: say('black-turn/straight', { cells: [cell] }) };
  },
};
