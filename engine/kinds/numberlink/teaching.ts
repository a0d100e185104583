import { formatPlace, placeOf } from '../../core/words';
import { bottleneckSteps } from '../../search/regions/bottleneck';
import { checkerboardSteps } from '../../search/regions/checkerboard';
import { pocketSteps } from '../../search/regions/pocket';
import type { Teaching } from '../../techniques/teaching';
import { numberAt, type NumberlinkPuzzle } from './puzzle';

export const numberlinkTeaching: Teaching<NumberlinkPuzzle> = {
  ruleList: () => ({
    direct: ['loop', 'mismatch'],
    wholeBoard: [],
    regions: [pocketSteps, bottleneckSteps, checkerboardSteps],
  }),
  vocabulary: (puzzle) => ({
    clueName(cell) {
      const number = numberAt(puzzle, cell);
      return number ? `the ${number} at ${formatPlace(placeOf(puzzle, cell))}` : undefined;
    },
    rules: {
      mismatch: {
        broken: (cells) => `join ${cells.map((cell) => numberAt(puzzle, cell)).join(' to ')}`,
      },
    },
  }),
};
