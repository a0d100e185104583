import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { SIDES } from '../../../search/grid';
import { line } from '../../../search/literal';
import { avoidingLoops } from '../../../techniques/loop';
import { drawn, ruleOut, type Breach, type Technique } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { countingPast, onlyWaySentences, type Bar } from './only-way';
import { areRivals, boardOf, endFrom, linesToNumber, type Links } from './paths';

const say = defineReasons({
  mismatch: ({ low, high }: { low: number; high: number }) => `join the ${low} to the ${high}`,
});

export const OTHER_NUMBER: Bar = {
  noun: 'a wrong number',
  closes: (position, cell, side) => areRivals(position, cell, position.grid.beside(cell, side)),
  why: (position, cell, side) => ({
    uses: [cell, position.grid.beside(cell, side)].flatMap((end) => linesToNumber(position, end)),
  }),
};

function breachAt(position: Links, cell: Cell): Breach | undefined {
  const { clues } = position;
  if (!position.isFull(cell)) return undefined;
  const start = endFrom(position, cell);
  if (!clues[start]) return undefined;
  const end = endFrom(position, start);
  if (!clues[end] || clues[end] === clues[start]) return undefined;
  const cells = [start, end].sort((a, b) => clues[a]! - clues[b]!);
  return {
    uses: position.linesAlong(position.follow(start)),
    reason: say('mismatch', { low: clues[cells[0]!]!, high: clues[cells[1]!]!, cells }),
  };
}

/**
 * No lesson of its own, as a well-made board never needs it: a piece whose ends lie side by side
 * would be a path beside itself.
 */
const loops = avoidingLoops<NumberlinkPuzzle>();
const counting = countingPast([OTHER_NUMBER]);

export const mismatch: Technique<NumberlinkPuzzle> = {
  code: 'mismatch',
  name: 'From twin to twin',
  lesson:
    'A path joins two of the same number. Follow each piece of line back to its number: pieces from different numbers can never be joined. Nor can the two ends of one piece, which would close a loop.',
  example: {
    puzzle: boardOf(5, 5, [0, 7, 2, 14, 5, 12, 8, 20, 19, 21]),
    marks: drawn([
      [3, 4, 9],
      [19, 24, 23],
    ]),
  },
  sentences: { ...say.sentences, ...onlyWaySentences, ...loops.sentences },
  isRoutine: true,
  breachAt: (position, cell) => breachAt(position, cell) ?? loops.breachAt(position, cell),
  supposeAt: (position, cell) => counting.supposeAt(position, cell) ?? loops.findAt(position, cell),
  findAt(position, cell) {
    for (let side = 0; position.lacks(cell) === 1 && side < SIDES; side++) {
      const edge = position.grid.edge(cell, side);
      if (position.isOpen(edge) && OTHER_NUMBER.closes(position, cell, side))
        return ruleOut(position, line(edge), () => breachAt(position, cell));
    }
    return loops.findAt(position, cell);
  },
};
