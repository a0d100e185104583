import type { Cell } from '../../core/puzzle';
import { defineReasons } from '../../core/reason';
import { formatPlace, type Place } from '../../core/words';

export const zipReason = defineReasons({
  // The board is malformed.
  'malformed/lists': 'A Zip board needs a list of numbers and a list of walls.',
  'malformed/open-end': '“openEnd” must be true, or be left out.',
  'too-few-numbers': 'A Zip board needs at least the numbers 1 and 2.',
  'bad-wall': 'A wall must lie between two neighbouring cells.',

  // It has no path.
  'dead-end': ({ place, ways }: { place: Place; ways: number }) =>
    `The cell at ${formatPlace(place)} has ${ways === 0 ? 'no way in' : 'one way in and no other way out'}.`,
  'walled-off': ({ count }: { count: number }) => `Walls cut ${count} cells off from the 1.`,
  checkerboard: ({ cellCount, last }: { cellCount: number; last: number }) =>
    `Picture a checkerboard: with ${cellCount} cells, 1 and ${last} must ${cellCount % 2 === 1 ? 'both lie on the corners’ colour' : 'lie on opposite colours'}, and they do not.`,

  'checkerboard/open-end': ({ cellCount }: { cellCount: number }) =>
    `Picture a checkerboard: with ${cellCount} cells, the 1 must lie on the corners’ colour, and it does not.`,

  // A drawing breaks a rule.
  wall: 'The line may not cross a wall.',
  'past-end': ({ last }: { last: number }) => `The line must start on 1 and end on ${last}.`,
  'past-end/open-end': 'The line must start on 1.',
  loop: 'The line may not close a loop.',
  order: 'The line must pass the numbers in order.',

  // Options or a text cannot be used.
  walls: 'Choose true or false for walls.',
  'unknown-cell/zero': ({ place }: { place: Place }) =>
    `The “0” at ${formatPlace(place)} could be the start, or an empty cell. Number from 1, and mark all empty cells alike.`,
  'repeated-number': ({ number, places }: { number: number; places: Place[] }) =>
    `The number ${number} appears twice: at ${places.map(formatPlace).join(' and at ')}.`,
  'missing-number/too-few': ({ number }: { number: number }) =>
    `The number ${number} is missing: a board needs at least 1 and 2.`,
  'missing-number/skipped': ({
    number,
    next,
    place,
  }: {
    number: number;
    next: number;
    place: Place;
  }) => `The number ${number} is missing, though ${formatPlace(place)} holds ${next}.`,
  'malformed/json-size': 'In the JSON, “gridSize” must be a number.',
  'malformed/json-numbers': 'In the JSON, “orderedSequence” must be a list of cells.',
  'malformed/json-walls': 'In the JSON, “walls” must be a list.',
  'malformed/json-wall': ({ wall }: { wall: number }) =>
    `In the JSON, wall ${wall} needs a “cellIdx” on the board and a “direction”.`,
  'malformed/json-outer-wall': ({ wall, cell }: { wall: number; cell: Cell }) =>
    `In the JSON, wall ${wall}, at cell ${cell}, lies on the board’s outer edge.`,
  'malformed/json-lists': 'In the JSON, the numbers and the walls must each be a list.',
  'malformed/json-place': 'In the JSON, a number or wall has no row and column on the board.',
  'malformed/json-repeat': 'In the JSON, a number appears twice.',
  'malformed/json-gap': ({ number }: { number: number }) =>
    `In the JSON, the number ${number} is missing.`,
});
