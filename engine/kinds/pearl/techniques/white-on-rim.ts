import { defineReasons } from '../../../core/reason';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { crosswise, drawing, isWhite, through } from './pearls';
import { whitePairOnRim } from './white-pair-on-rim';

const say = defineReasons({
  'white-rim':
    'The loop must go straight through the lit white pearl without leaving the board, so it runs along the rim.',
});

export const whiteOnRim: Technique<PearlPuzzle> = {
  code: 'white-rim',
  name: 'White on the rim',
  lesson:
    'A line that went straight through a white pearl towards the rim would leave the board. So at every white pearl on the rim, the loop runs along the rim.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [9, 18, 21, 22], black: [12] },
    marks: drawn([]),
  },
  sentences: say.sentences,
  findAt(board, cell) {
    if (!isWhite(board, cell) || board.isFull(cell)) return undefined;
    const out = board.edgesAt(cell).indexOf(board.grid.rim);
    if (out === -1 || whitePairOnRim.findAt!(board, cell)) return undefined;
    return drawing(board, through(board, cell, crosswise(out)), [], () =>
      say('white-rim', { cells: [cell] }),
    );
  },
};
