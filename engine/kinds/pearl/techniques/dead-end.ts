import { defineReasons } from '../../../core/reason';
import { cross } from '../../../search/literal';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';

const say = defineReasons({
  'dead-end':
    'The lit cell has only one open side. The loop could get in but not out, so cross that side out.',
});

export const deadEnd: Technique<PearlPuzzle> = {
  code: 'dead-end',
  name: 'Dead end',
  lesson:
    'The loop need not visit every cell, and it cannot visit one that has a single open side. Cross that side out, and see what it leaves for the cell next door.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [18, 22], black: [10, 13, 20] },
    marks: drawn([[13, 12, 11, 10, 15, 20, 21, 22, 23]]),
  },
  sentences: say.sentences,
  isRoutine: true,
  findAt(board, cell) {
    if (board.degree[cell] || board.clues[cell] || board.countOpenAt(cell) !== 1) return undefined;
    return {
      marks: board.openAt(cell).map(cross),
      uses: board.marksAround(cell),
      reason: say('dead-end', { cells: [cell] }),
    };
  },
};
