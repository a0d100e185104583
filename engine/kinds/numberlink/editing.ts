import { cellsWith, cluesFrom, labelOf, numbersIn, type Editing } from '../../core/draft';
import type { Cell } from '../../core/puzzle';
import type { NumberlinkPuzzle } from './puzzle';

/** By number: how many cells have it. */
function tally(clues: number[]): number[] {
  const counts = Array<number>(Math.max(...clues) + 2).fill(0);
  for (const clue of clues) if (clue) counts[clue]!++;
  return counts;
}

/** A number that lacks its twin comes before a new one. */
function nextNumber(clues: number[]): number {
  const counts = tally(clues);
  return counts.includes(1) ? counts.indexOf(1) : counts.indexOf(0, 1);
}

const namesOf = ({ colours, labels }: Pick<NumberlinkPuzzle, 'colours' | 'labels'>) => ({
  ...(colours && { colours }),
  ...(labels && { labels }),
});

export const numberlinkEditing: Editing<NumberlinkPuzzle> = {
  clue: 'number',
  howTo: 'Tap or type in two cells.',
  example: {
    kind: 'numberlink',
    rows: 5,
    cols: 5,
    pairs: [
      [0, 21],
      [1, 8],
      [4, 18],
      [7, 13],
      [10, 20],
      [17, 24],
    ],
  },
  cluesOf: (puzzle) => ({ clues: cluesFrom(puzzle, puzzle.pairs), walls: [], ...namesOf(puzzle) }),
  prompt(clues, labels) {
    const counts = tally(clues);
    const repeated = counts.findIndex((count) => count > 2);
    if (repeated !== -1)
      return `Take off one ${labelOf(repeated, labels)}: there are more than two`;
    const next = nextNumber(clues);
    const label = labelOf(next, labels);
    if (counts[next]) return `Place the other ${label}`;
    return next <= Math.max(1, ...clues) ? `Tap a cell to place ${label}` : undefined;
  },
  puzzleOf: ({ rows, cols, clues, ...draft }) => ({
    kind: 'numberlink',
    rows,
    cols,
    pairs: numbersIn(clues).map((number) => cellsWith(clues, number) as [Cell, Cell]),
    ...namesOf(draft),
  }),
  tap: (clues, cell) => clues.with(cell, clues[cell] ? 0 : nextNumber(clues)),
  type: (clues, cell, number) => clues.with(cell, number),
  describe: (clue, labels) => `number ${labelOf(clue, labels)}`,
};
