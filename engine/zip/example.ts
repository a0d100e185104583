import type { ZipPuzzle } from '../puzzle';

/** A practice board of our own, for the editor's Example and the demo page. */
export const EXAMPLE: ZipPuzzle = {
  kind: 'zip',
  rows: 7,
  cols: 7,
  numbers: [48, 12, 11, 10, 38, 37, 36, 0],
  walls: [
    [8, 9],
    [15, 16],
    [15, 22],
    [32, 33],
    [39, 40],
    [26, 33],
    [11, 18],
    [12, 19],
    [29, 36],
    [30, 37],
  ],
};
