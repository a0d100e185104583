import { bottleneckSteps } from '../../search/regions/bottleneck';
import { checkerboardSteps } from '../../search/regions/checkerboard';
import { pocketSteps } from '../../search/regions/pocket';
import type { Teaching } from '../../techniques/teaching';
import { numberAt, type ZipPuzzle } from './puzzle';

export const zipTeaching: Teaching<ZipPuzzle> = {
  ruleList: ({ openEnd }) => ({
    direct: ['loop', 'order'],
    wholeBoard: ['early-finish'],
    // These count on knowing where the path ends.
    regions: openEnd ? [] : [pocketSteps, bottleneckSteps, checkerboardSteps],
  }),
  vocabulary: (puzzle) => ({
    clueName: (cell) =>
      puzzle.numbers.includes(cell) ? `the ${numberAt(puzzle, cell)}` : undefined,
    rules: {
      order: {
        broken: (cells) =>
          `join ${cells.map((cell) => numberAt(puzzle, cell)).join(' to ')} out of order`,
      },
      'early-finish': { broken: () => 'finish the line before every cell is filled' },
    },
  }),
};
