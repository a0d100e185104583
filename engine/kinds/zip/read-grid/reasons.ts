import type { Size } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { formatPlace, type Place } from '../../../core/words';

const notZip = ({ rows, cols }: Size, why: string) =>
  `The ${rows} by ${cols} grid here is not a Zip: ${why}.`;
const listed = (numbers: number[]) =>
  `${numbers.slice(0, 4).join(', ')}${numbers.length > 4 ? '…' : ''}`;

/** Why a grid on a page or in a picture gives no Zip. */
export const gridReason = defineReasons({
  'unsupported/writing': ({ place }: { place: Place }) =>
    `The disc at ${formatPlace(place)} holds no number, so this kind of puzzle is not supported.`,
  'unsupported/blocked': 'Some cells seem to be blocked, so this kind of puzzle is not supported.',
  'numbers/repeated': ({ number }: { number: number }) =>
    `The number ${number} appears twice on the board.`,
  'numbers/missing': ({ number }: { number: number }) =>
    `The number ${number} is missing from the board.`,
  walls: 'The board’s walls cannot be told from the line that is drawn on it.',
  'not-zip/sudoku': (size: Size) => notZip(size, 'it looks like a Sudoku'),
  'not-zip/steps': (values: Size & { numbers: number[] }) =>
    notZip(values, `its numbers (${listed(values.numbers)}) count the steps of the path`),
  'not-zip/gaps': (values: Size & { numbers: number[] }) =>
    notZip(values, `its numbers (${listed(values.numbers)}) do not run 1, 2, 3`),
});
