import { range } from '../../core/geometry';
import type { Cell } from '../../core/puzzle';
import { Refused } from '../../core/reason';
import { linkTo } from '../../formats/puzz-link';
import { textReason } from '../../formats/reasons';
import { lettersOf, type PearlPuzzle } from './puzzle';

/** A link's body has three cells to each base-27 digit. */
const LETTERS = ['', 'W', 'B'];

export function readPearls(body: string, cellCount: number): string[] {
  return [...body.slice(0, Math.ceil(cellCount / 3))].flatMap((digit) => {
    const value = parseInt(digit, 27);
    if (Number.isNaN(value)) throw new Refused(textReason('bad-link', { text: digit }));
    return [9, 3, 1].map((place) => LETTERS[Math.floor(value / place) % 3]!);
  });
}

export const isWholeBody = (body: string, cellCount: number) =>
  body.length === Math.ceil(cellCount / 3) && /^[\da-q]+$/.test(body);

export function formatPearlLink(puzzle: PearlPuzzle): string {
  const letters = lettersOf(puzzle);
  const valueAt = (cell: Cell) => LETTERS.indexOf(letters[cell] ?? '');
  const digits = range(Math.ceil(letters.length / 3)).map((group) =>
    (9 * valueAt(3 * group) + 3 * valueAt(3 * group + 1) + valueAt(3 * group + 2)).toString(27),
  );
  return linkTo('mashu', puzzle, digits.join(''));
}
