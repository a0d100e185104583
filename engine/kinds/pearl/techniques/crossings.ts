import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { cross, line, not } from '../../../search/literal';
import { drawn, marksEnclosing, openEdges, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { areasPartedBy, areasWith, circuitHashes, openWays } from './areas';
import type { Board } from './pearls';

const looseEnds = (count: number) => `${count} loose ${count === 1 ? 'end' : 'ends'}`;

const say = defineReasons({
  'crossings/odd': ({ count }: { count: number }) =>
    `The lit area has ${looseEnds(count)}, and ends join in pairs. So one must leave by the only opening, the ringed gap.`,
  'crossings/even': ({ count }: { count: number }) =>
    `The lit area’s ${count} loose ends must pair up. A line through its only opening, the ringed gap, would leave one over.`,
  'crossings/empty':
    'The ringed gap is the lit area’s only opening. The loop could get in but not out, so cross it out.',
  'crossings/shut': ({ count }: { count: number }) =>
    `shut ${looseEnds(count)} in the lit area, leaving one with no partner`,
});

const countEnds = (board: Board, cells: Cell[]) =>
  cells.reduce((count, cell) => count + (board.degree[cell]! % 2), 0);

const marksShowing = (board: Board, cells: Cell[]) => [
  ...cells.flatMap((cell) => board.linesAt(cell)),
  ...marksEnclosing(board, cells),
];

export const crossings: Technique<PearlPuzzle> = {
  code: 'crossings',
  name: 'Count the crossings',
  lesson:
    'The loop crosses the border of any area an even number of times, as it leaves as often as it enters. When an area has one opening left, count the loose ends inside. An odd number needs the opening, and an even number cannot use it.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [13, 17, 22], black: [10] },
    marks: drawn([
      [21, 22, 23],
      [16, 17, 18],
      [10, 11, 12],
    ]),
  },
  sentences: say.sentences,
  findAll(board) {
    const ways = openWays(board);
    const hashes = circuitHashes(board, ways);
    return openEdges(board).flatMap((door) => {
      const cells = hashes[door] === 0 && areasPartedBy(board, ways, [door])?.[0];
      if (!cells) return [];
      const count = countEnds(board, cells);
      const key = count % 2 ? 'crossings/odd' : count > 0 ? 'crossings/even' : 'crossings/empty';
      const mark = count % 2 ? line(door) : cross(door);
      return {
        marks: [mark],
        tried: not(mark),
        uses: marksShowing(board, cells),
        reason: say(key, { count, cells }),
      };
    });
  },
  breach(board) {
    const cells = areasWith(board, openWays(board), (cell) => board.degree[cell] === 1).find(
      (area) => countEnds(board, area) % 2,
    );
    return (
      cells && {
        uses: marksShowing(board, cells),
        reason: say('crossings/shut', { count: countEnds(board, cells), cells }),
      }
    );
  },
};
