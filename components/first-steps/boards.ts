import type { Cell } from '../../engine/doors/core';
import { KINDS, type KindName, type Puzzle } from '../../engine/doors/kinds';

interface FirstBoard {
  puzzle: Puzzle;
  /** Together they draw the one answer. Each teaches a rule, and the last is left to the player. */
  stages: { path: Cell[]; text: string }[];
}

export const FIRST_BOARDS: Record<KindName, FirstBoard> = {
  zip: {
    puzzle: KINDS.zip.example.puzzle,
    stages: [
      { path: [0, 1], text: 'Drag from the 1. The line cannot cross a wall, so go right.' },
      {
        path: [1, 2, 5, 4],
        text: 'It must fill every cell. Take in the corner on your way to the 2.',
      },
      {
        path: [4, 3, 6, 7, 8],
        text: 'Meet the numbers in order, and end on the highest. Finish it!',
      },
    ],
  },
  pearl: {
    puzzle: { kind: 'pearl', rows: 4, cols: 4, white: [2, 13], black: [0, 15] },
    stages: [
      {
        path: [8, 4, 0, 1, 2],
        text: 'The line turns on a black pearl, and goes straight through the next cell on each side.',
      },
      {
        path: [2, 3, 7],
        text: 'It goes straight through a white pearl, and turns just before or after it.',
      },
      {
        path: [7, 11, 15, 14, 13, 12, 8],
        text: 'Close one loop through every pearl. Other cells may stay empty. Finish it!',
      },
    ],
  },
  numberlink: {
    puzzle: KINDS.numberlink.example.puzzle,
    stages: [
      { path: [4, 5, 6, 10], text: 'A path joins each pair. Drag from one 2 to the other.' },
      {
        path: [0, 1, 2, 3, 7, 11, 15],
        text: 'Paths never cross, so take the 1 round the outside.',
      },
      { path: [9, 8, 12, 13, 14], text: 'Together they must fill every cell. Finish it!' },
    ],
  },
};
