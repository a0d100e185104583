import { cluesFrom, numbersIn, type Editing } from '../../core/draft';
import { range, tidyEdges } from '../../core/geometry';
import type { Cell } from '../../core/puzzle';
import { EXAMPLE, type ZipPuzzle } from './puzzle';

const unusedUpTo = (clues: number[], highest: number) =>
  range(highest + 1).filter((number) => number > 0 && !clues.includes(number));

const lowestUnused = (clues: number[]) => unusedUpTo(clues, numbersIn(clues).length + 1)[0]!;

/**
 * If another cell has the number, those between it and the nearest unused one move along by one,
 * so that a number can be put in between others.
 */
function insertNumber(clues: number[], cell: Cell, number: number): number[] {
  const highest = Math.max(number, ...clues);
  const others = clues.with(cell, 0);
  const unused = unusedUpTo(others, highest);
  const gap = unused.find((each) => each >= number) ?? unused.at(-1) ?? highest + 1;
  const shifted = others.map((clue) =>
    clue >= number && clue < gap ? clue + 1 : clue > gap && clue <= number ? clue - 1 : clue,
  );
  return shifted.with(cell, number);
}

export const zipEditing: Editing<ZipPuzzle> = {
  clue: 'number',
  howTo: 'Tap a cell, type in it, or drag a number.',
  hasWalls: true,
  example: EXAMPLE,
  cluesOf: (puzzle) => ({
    clues: cluesFrom(
      puzzle,
      puzzle.numbers.map((cell) => [cell]),
    ),
    walls: tidyEdges(puzzle.walls),
  }),
  prompt(clues) {
    const repeated = clues.find((clue, cell) => clue && clues.indexOf(clue) < cell);
    if (repeated) return `Take off one ${repeated}: there is more than one`;
    const missing = lowestUnused(clues);
    return missing <= Math.max(2, ...clues) ? `Tap a cell to place ${missing}` : undefined;
  },
  puzzleOf: ({ rows, cols, clues, walls }) => ({
    kind: 'zip',
    rows,
    cols,
    numbers: numbersIn(clues).map((number) => clues.indexOf(number)),
    walls,
  }),
  tap: (clues, cell) => clues.with(cell, clues[cell] ? 0 : lowestUnused(clues)),
  type: insertNumber,
  describe: (clue) => `number ${clue}`,
};
