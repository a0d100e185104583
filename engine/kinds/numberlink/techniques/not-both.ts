import { directionOf, type Direction } from '../../../core/geometry';
import { defineReasons } from '../../../core/reason';
import { line } from '../../../search/literal';
import { drawn, type Technique } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { areRivals, boardOf, linesToNumber, numberOf } from './paths';

const say = defineReasons({
  'not-both': ({ numbers, move }: { numbers: number[]; move: Direction }) =>
    `The lit cell needs two of its three open sides, but cannot join the ${numbers.join(' to the ')}. So one line goes ${move}.`,
});

export const notBoth: Technique<NumberlinkPuzzle> = {
  code: 'not-both',
  name: 'Not both',
  lesson:
    'An empty cell with three open sides uses two of them. If two lead to different numbers, it cannot use both, so the third is certain.',
  example: {
    puzzle: boardOf(6, 6, [1, 21, 2, 29, 7, 10, 15, 26, 19, 30, 25, 35]),
    marks: drawn([
      [1, 0, 6, 12],
      [3, 4, 5, 11, 17, 23],
      [18, 24],
      [31, 32, 33],
      [34, 35],
    ]),
  },
  sentences: say.sentences,
  findAt(position, cell) {
    if (position.lacks(cell) !== 2 || position.countOpenAt(cell) !== 3) return undefined;
    const ways = position.openAt(cell).map((edge) => position.across(edge, cell));
    for (let index = 0; index < 3; index++) {
      const [first, second, third] = [ways[(index + 1) % 3]!, ways[(index + 2) % 3]!, ways[index]!];
      if (!areRivals(position, first, second)) continue;
      const numbers = [numberOf(position, first), numberOf(position, second)].sort((a, b) => a - b);
      return {
        marks: [line(position.grid.idOf([cell, third]))],
        uses: [
          ...position.marksAround(cell),
          ...linesToNumber(position, first),
          ...linesToNumber(position, second),
        ],
        reason: say('not-both', { numbers, move: directionOf([cell, third]), cells: [cell] }),
      };
    }
    return undefined;
  },
};
