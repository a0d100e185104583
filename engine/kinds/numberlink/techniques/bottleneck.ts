import { allCells, colOf, rowOf } from '../../../core/geometry';
import type { Cell, Size } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { drawn, ruleOutLines, type Breach, type Technique } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { areasOf } from './areas';
import { boardOf, linesToNumber, type Links } from './paths';

const say = defineReasons({
  bottleneck: ({ numbers, width }: { numbers: number[]; width: number }) =>
    `leave ${numbers.length} paths to cross the dashed line through only ${width} lit ${width === 1 ? 'cell' : 'cells'}`,
});

/** Rows, columns and both diagonals, each counted from 0. No move skips one. */
const LEVELS: ((size: Size, cell: Cell) => number)[] = [
  rowOf,
  colOf,
  (size, cell) => rowOf(size, cell) + colOf(size, cell),
  (size, cell) => rowOf(size, cell) + size.cols - 1 - colOf(size, cell),
];

function breach(position: Links): Breach | undefined {
  const { grid } = position;
  const { owners, pairs } = areasOf(position);
  const spare = new Int16Array(grid.rows + grid.cols);
  for (const levelOf of LEVELS) {
    spare.fill(0);
    for (let cell = 0; cell < grid.cellCount; cell++)
      if (!owners[cell]) spare[levelOf(grid, cell)]!++;
    for (const { ends } of pairs) {
      const [from, to] = [levelOf(grid, ends[0]), levelOf(grid, ends[1])];
      for (let level = Math.min(from, to) + 1; level < Math.max(from, to); level++) spare[level]!--;
    }
    for (let level = 0; level < spare.length; level++) {
      if (spare[level]! >= 0) continue;
      const barrier = allCells(grid).filter((cell) => levelOf(grid, cell) === level);
      const taken = barrier.filter((cell) => owners[cell]);
      const cells = barrier.filter((cell) => !owners[cell]);
      // With no way across at all, it is a pair cut off.
      if (cells.length === 0) continue;
      const astride = pairs.filter(
        ({ ends: [a, b] }) => (levelOf(grid, a) - level) * (levelOf(grid, b) - level) < 0,
      );
      const numbers = astride.map(({ number }) => number);
      return {
        uses: [...taken, ...astride.flatMap(({ ends }) => ends)].flatMap((cell) =>
          linesToNumber(position, cell),
        ),
        reason: say('bottleneck', { numbers, width: cells.length, cells }),
        spans: [[barrier[0]!, barrier.at(-1)!]],
      };
    }
  }
  return undefined;
}

export const bottleneck: Technique<NumberlinkPuzzle> = {
  code: 'bottleneck',
  name: 'Bottleneck',
  lesson:
    'Picture a line of cells right across the board, straight or diagonal. Each pair with an end on either side needs a cell of its own on that line, one that no number has taken. Never leave fewer such cells than there are pairs to cross.',
  example: {
    puzzle: boardOf(7, 7, [0, 29, 1, 39, 12, 16, 14, 25, 36, 40]),
    marks: drawn([
      [0, 7, 8],
      [1, 2, 3, 4, 5, 6, 13, 20],
      [9, 10, 11],
      [21, 28, 35, 42, 43, 44, 45],
      [27, 34, 41, 48, 47, 46],
      [33, 40],
      [36, 37],
    ]),
  },
  sentences: say.sentences,
  breach,
  findAll: (position) => ruleOutLines(position, breach),
};
