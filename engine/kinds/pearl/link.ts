import { range } from '../../core/geometry';
import type { Cell } from '../../core/puzzle';
import { linkTo } from '../../formats/write';
import { lettersOf, type PearlPuzzle } from './puzzle';

/** A link's body has three cells to each base-27 digit. */
export const LETTERS = ['', 'W', 'B'];

export function formatPearlLink(puzzle: PearlPuzzle): string {
  const letters = lettersOf(puzzle);
  const valueAt = (cell: Cell) => LETTERS.indexOf(letters[cell] ?? '');
  const digits = range(Math.ceil(letters.length / 3)).map((group) =>
    (9 * valueAt(3 * group) + 3 * valueAt(3 * group + 1) + valueAt(3 * group + 2)).toString(27),
  );
  return linkTo('mashu', puzzle, digits.join(''));
}
