import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { SIDES } from '../../../search/grid';
import { line } from '../../../search/literal';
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

export const mismatch: Technique<NumberlinkPuzzle> = {
  code: 'mismatch',
  name: 'Different numbers',
  lesson:
    'A path joins two of the same number. Follow each piece of line back to its number: pieces from different numbers can never be joined.',
  example: {
    puzzle: boardOf(5, 5, [0, 7, 2, 14, 5, 12, 8, 20, 19, 21]),
    marks: drawn([
      [3, 4, 9],
      [19, 24, 23],
    ]),
  },
  sentences: { ...say.sentences, ...onlyWaySentences },
  isRoutine: true,
  breachAt,
  supposeAt: countingPast([OTHER_NUMBER]).supposeAt,
  findAt(position, cell) {
    for (let side = 0; position.lacks(cell) === 1 && side < SIDES; side++) {
      const edge = position.grid.edge(cell, side);
      if (position.isOpen(edge) && OTHER_NUMBER.closes(position, cell, side))
        return ruleOut(position, line(edge), () => breachAt(position, cell));
    }
    return undefined;
  },
};
