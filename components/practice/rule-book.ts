import type { KindName, Puzzle, Solution } from '../../engine/puzzle';

/** Each kind's rules in words, with a solved example. */
export const RULES: Record<KindName, { text: string; puzzle: Puzzle; solution: Solution }> = {
  numberlink: {
    text: 'Join each pair of equal numbers with a path. Paths never cross or share a cell, and together they fill the grid.',
    puzzle: {
      kind: 'numberlink',
      rows: 4,
      cols: 4,
      pairs: [
        [0, 15],
        [4, 10],
        [9, 14],
      ],
    },
    solution: [
      [0, 1, 2, 3, 7, 11, 15],
      [4, 5, 6, 10],
      [9, 8, 12, 13, 14],
    ],
  },
  pearl: {
    text: 'Draw one loop through every pearl. Go straight through a white pearl, and turn just before or after it. Turn on a black pearl, and go straight through the cell on each side.',
    puzzle: { kind: 'pearl', rows: 4, cols: 4, white: [2, 8], black: [0] },
    solution: [[0, 1, 2, 3, 7, 11, 10, 14, 13, 12, 8, 4]],
  },
  zip: {
    text: 'Draw one line from 1 to the highest number. Meet the numbers in order, fill every cell, and never cross a wall.',
    puzzle: { kind: 'zip', rows: 3, cols: 3, numbers: [0, 4, 8], walls: [[0, 3]] },
    solution: [[0, 1, 2, 5, 4, 3, 6, 7, 8]],
  },
};
