import { allCells } from '../../core/geometry';
import type { Cell } from '../../core/puzzle';
import type { Setting } from '../kind';
import { numberAt, type NumberlinkPuzzle } from './puzzle';

const numbersIn = (clues: number[]) => [...new Set(clues)].filter(Boolean).sort((a, b) => a - b);

export const numberlinkSetting: Setting<NumberlinkPuzzle> = {
  howTo: 'Tap two cells to make a pair. Tap a number to take it off.',
  cluesOf: (puzzle) => allCells(puzzle).map((cell) => numberAt(puzzle, cell) ?? 0),
  // A number with no twin yet is a pair with both ends in one cell.
  puzzleOf: ({ rows, cols }, clues) => ({
    kind: 'numberlink',
    rows,
    cols,
    pairs: numbersIn(clues).map((number): [Cell, Cell] => [
      clues.indexOf(number),
      clues.lastIndexOf(number),
    ]),
  }),
  nextClue(clues, cell) {
    if (clues[cell]) return 0;
    const single = numbersIn(clues).find(
      (number) => clues.indexOf(number) === clues.lastIndexOf(number),
    );
    return single ?? Math.max(...clues) + 1;
  },
  prompt({ pairs }) {
    const single = pairs.findIndex(([first, second]) => first === second);
    if (single >= 0) return `Place the other ${single + 1}`;
    return pairs.length === 0 ? 'Place a pair' : undefined;
  },
};
