import type { Cell } from '../../core/puzzle';
import { supposing } from '../../techniques/supposition';
import { drawn, type Teaching } from '../../techniques/technique';
import { fixedEnds, type ZipPuzzle } from './puzzle';
import { nextNumber } from './techniques/next-number';
import { noLoop } from './techniques/no-loop';
import { notBoth } from './techniques/not-both';
import { onePiece } from './techniques/one-piece';
import { order } from './techniques/order';
import { outOfReach } from './techniques/out-of-reach';
import { rimOrder } from './techniques/rim-order';
import { twoWays } from './techniques/two-ways';

export const zipTeaching: Teaching<ZipPuzzle> = {
  layout(puzzle) {
    const clues = new Int16Array(puzzle.rows * puzzle.cols);
    puzzle.numbers.forEach((cell, index) => (clues[cell] = index + 1));
    const most = new Uint8Array(clues.length).fill(2);
    for (const end of fixedEnds(puzzle)) most[end] = 1;
    const mayEnd = (cell: Cell) =>
      puzzle.openEnd && [0, puzzle.numbers.length].includes(clues[cell]!);
    return {
      clues,
      least: most.map((lines, cell) => (mayEnd(cell) ? 1 : lines)),
      most,
      walls: puzzle.walls,
    };
  },
  techniques: [
    twoWays,
    noLoop,
    order,
    notBoth,
    onePiece,
    nextNumber,
    rimOrder,
    outOfReach,
    supposing({
      puzzle: { kind: 'zip', rows: 4, cols: 4, numbers: [12, 3, 15], walls: [[5, 6]] },
      marks: drawn([
        [1, 0, 4],
        [2, 3, 7],
        [5, 9],
        [6, 10],
      ]),
    }),
  ],
  reach: 1,
};
