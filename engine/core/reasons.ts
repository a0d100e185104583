import type { Bounds } from './limits';
import type { Size } from './puzzle';
import { defineReasons } from './reason';
import { formatPlace, type Place } from './words';

/** What can be wrong with a board or a drawing of any kind. */
export const boardReason = defineReasons({
  'unknown-kind': ({ kinds }: { kinds: string[] }) =>
    `A puzzle's kind is one of: ${kinds.join(', ')}.`,
  'size/not-numbers': 'A board’s rows and columns must be numbers.',
  'size/limit': ({ name, min, max, rows, cols }: { name: string } & Bounds & Size) =>
    `A ${name} board has ${min} to ${max} cells a side, but this one is ${rows} by ${cols}.`,
  'off-board': ({ clue, rows, cols, cell }: { clue: string; cell?: number } & Size) =>
    `A ${clue} lies off the ${rows} by ${cols} board, on ${cell === undefined ? 'something that is not a cell' : `cell ${cell}`}.`,
  'shared-cell': ({ clue, place }: { clue: string; place: Place }) =>
    `Two ${clue}s share ${formatPlace(place)}.`,
  'bad-line/line': 'Every line must join two neighbouring cells of the board.',
  'bad-line/mark': 'Every mark must lie between two neighbouring cells of the board.',
  branch: 'A line may not branch or cross.',
  empty: 'Every cell must be filled.',
  'loose-end': 'The line has loose ends.',
});
