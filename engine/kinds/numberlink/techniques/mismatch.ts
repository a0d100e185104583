import { directionOf, type Direction } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { line, SIDES } from '../../../search/grid';
import { avoidingLoops, countingWays } from '../../../techniques/basics';
import { drawn, ruleOut, type Breach, type Technique } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { countingWaysAvoiding, onlyWaySentences, type Obstacle } from './only-way';
import {
  areRivals,
  boardOf,
  endFrom,
  linesToNumber,
  nameClue,
  numberOf,
  type Links,
} from './paths';

export const twoWays: Technique<NumberlinkPuzzle> = {
  ...countingWays(nameClue),
  name: 'Corners and corridors',
  lesson:
    'A path that goes into a cell must come out again, so a cell that must be filled, and has only two open sides, uses both. A number needs just one side. A side is closed by the rim, a cross, or a cell that already has all its lines.',
  example: { puzzle: boardOf(5, 5, [0, 16, 1, 8, 3, 24, 10, 17, 12, 23]), marks: drawn([]) },
};

const sayMismatch = defineReasons({
  mismatch: ({ low, high }: { low: number; high: number }) => `join the ${low} to the ${high}`,
});

export const OTHER_NUMBER: Obstacle = {
  noun: 'a wrong number',
  closes: (position, cell, side) => areRivals(position, cell, position.grid.beside(cell, side)),
  why: (position, cell, side) => ({
    uses: [cell, position.grid.beside(cell, side)].flatMap((end) => linesToNumber(position, end)),
  }),
};

function mismatchBreachAt(position: Links, cell: Cell): Breach | undefined {
  const { clues } = position;
  if (!position.isFull(cell)) return undefined;
  const start = endFrom(position, cell);
  if (!clues[start]) return undefined;
  const end = endFrom(position, start);
  if (!clues[end] || clues[end] === clues[start]) return undefined;
  const cells = [start, end].sort((a, b) => clues[a]! - clues[b]!);
  return {
    uses: position.linesAlong(position.follow(start)),
    reason: sayMismatch('mismatch', { low: clues[cells[0]!]!, high: clues[cells[1]!]!, cells }),
  };
}

/**
 * Avoiding loops has no lesson of its own in Numberlink, because a well-made board never needs it:
 * a strand whose ends lie side by side would be a path beside itself.
 */
const loops = avoidingLoops<NumberlinkPuzzle>();
const counting = countingWaysAvoiding([OTHER_NUMBER]);

export const mismatch: Technique<NumberlinkPuzzle> = {
  code: 'mismatch',
  name: 'From twin to twin',
  lesson:
    'A path joins two of the same number. Follow each piece of line back to its number, if it has one yet: pieces from different numbers can never be joined. Nor can the two ends of one piece, which would close a loop.',
  example: {
    puzzle: boardOf(5, 5, [0, 7, 2, 14, 5, 12, 8, 20, 19, 21]),
    marks: drawn([
      [3, 4, 9],
      [19, 24, 23],
    ]),
  },
  sentences: { ...sayMismatch.sentences, ...onlyWaySentences, ...loops.sentences },
  isRoutine: true,
  breachAt: (position, cell) => mismatchBreachAt(position, cell) ?? loops.breachAt(position, cell),
  supposeAt: (position, cell) => counting.supposeAt(position, cell) ?? loops.findAt(position, cell),
  findAt(position, cell) {
    for (let side = 0; position.lacks(cell) === 1 && side < SIDES; side++) {
      const edge = position.grid.edge(cell, side);
      if (position.isOpen(edge) && OTHER_NUMBER.closes(position, cell, side))
        return ruleOut(position, line(edge), () => mismatchBreachAt(position, cell));
    }
    return loops.findAt(position, cell);
  },
};

const sayNotBoth = defineReasons({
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
  sentences: sayNotBoth.sentences,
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
        reason: sayNotBoth('not-both', {
          numbers,
          move: directionOf([cell, third]),
          cells: [cell],
        }),
      };
    }
    return undefined;
  },
};
