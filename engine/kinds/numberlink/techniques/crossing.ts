import { allCells, colOf, rowOf } from '../../../core/geometry';
import type { Cell, Size } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { counted } from '../../../core/words';
import { SIDES } from '../../../search/grid';
import { alternate, borderAlong, walkBorder } from '../../../techniques/border';
import { sampleRoute } from '../../../techniques/sample-route';
import { drawn, ruleOutLines, type Breach, type Technique } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { areasOf } from './areas';
import { after, boardOf, linesToNumber, type Links } from './paths';

const sayCrossing = defineReasons({
  crossing: ({ low, high }: { low: number; high: number }) =>
    `make the ${low}’s path cross the ${high}’s, as the dashed routes do. Both need the shaded area, and round its outline their lit ends alternate: ${low}, ${high}, ${low}, ${high}`,
});

function crossingBreach(position: Links): Breach | undefined {
  const { grid } = position;
  const areas = areasOf(position);
  const bound = areas.pairs.filter((pair) => pair.areas.length === 1 && !pair.isInReach);
  const isWalked = new Uint8Array(grid.cellCount * SIDES);
  for (const {
    ends: [end],
    areas: [area],
  } of bound) {
    let side = 0;
    while (areas.areaBeside(end, side) !== area) side++;
    const { sides, ends } = walkBorder(
      position,
      areas.owners,
      grid.beside(end, side) * SIDES + after(side, 2),
      isWalked,
    );
    const onBoundary = bound.filter(
      (pair) => pair.areas[0] === area && pair.ends.every((each) => ends.includes(each)),
    );
    for (const first of onBoundary)
      for (const second of onBoundary) {
        if (first.number >= second.number || !alternate(ends, first.ends, second.ends)) continue;
        const cells = [...first.ends, ...second.ends];
        return {
          uses: [
            ...sides.flatMap((slot) => areas.boundaryAt(Math.floor(slot / SIDES), slot % SIDES)),
            ...cells.flatMap((each) => areas.boundaryBeyond(each, area)),
          ],
          reason: sayCrossing('crossing', { low: first.number, high: second.number, cells }),
          labels: areas.labelsOf(cells),
          area: areas.cellsOf(area!),
          border: borderAlong(sides),
          routes: [first, second].map((pair) =>
            sampleRoute(position, pair.ends, (cell) => !!areas.owners[cell]),
          ),
        };
      }
  }
  return undefined;
}

export const crossing: Technique<NumberlinkPuzzle> = {
  code: 'crossing',
  name: 'Paths cannot cross',
  lesson:
    'A path across an area of free cells cuts it in two. So follow the area’s outline, along the rim, the numbers and their lines. If the ends of two pairs alternate, like 1, 2, 1, 2, their paths would have to cross.',
  example: {
    puzzle: boardOf(6, 6, [0, 9, 5, 35, 13, 16, 15, 30, 24, 27]),
    marks: drawn([
      [1, 2, 3, 4],
      [6, 12, 18],
      [11, 17, 23, 29],
      [30, 31],
      [32, 33, 34],
    ]),
  },
  sentences: sayCrossing.sentences,
  breach: crossingBreach,
  findAll: (position) => ruleOutLines(position, crossingBreach),
};

const MOST_LISTED = 4;

const sayBottleneck = defineReasons({
  bottleneck: ({ numbers, width }: { numbers: number[]; width: number }) =>
    `leave the dashed line just ${counted(width, 'lit cell')} that no number’s path has taken. Yet ${numbers.length > MOST_LISTED ? `${numbers.length} pairs` : `the ${numbers.slice(0, -1).join('s, the ')}s and the ${numbers.at(-1)}s`} must cross it between their circled ends, one cell each`,
});

/**
 * Four ways to number the board's lines of cells from 0: rows, columns and both diagonals. A path
 * cannot skip a line.
 */
const LEVELS: ((size: Size, cell: Cell) => number)[] = [
  rowOf,
  colOf,
  (size, cell) => rowOf(size, cell) + colOf(size, cell),
  (size, cell) => rowOf(size, cell) + size.cols - 1 - colOf(size, cell),
];

function bottleneckBreach(position: Links): Breach | undefined {
  const { grid } = position;
  const areas = areasOf(position);
  const { owners, pairs } = areas;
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
      // If no cell of the line is free, `cutOff` explains it better.
      if (cells.length === 0) continue;
      const astride = pairs.filter(
        ({ ends: [a, b] }) => (levelOf(grid, a) - level) * (levelOf(grid, b) - level) < 0,
      );
      const numbers = astride.map(({ number }) => number);
      return {
        uses: [...taken, ...astride.flatMap(({ ends }) => ends)].flatMap((cell) =>
          linesToNumber(position, cell),
        ),
        reason: sayBottleneck('bottleneck', { numbers, width: cells.length, cells }),
        spans: [[barrier[0]!, barrier.at(-1)!]],
        named: astride.flatMap(({ ends }) => ends),
        labels: areas.labelsOf(astride.flatMap(({ ends }) => ends)),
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
  sentences: sayBottleneck.sentences,
  breach: bottleneckBreach,
  findAll: (position) => ruleOutLines(position, bottleneckBreach),
};
