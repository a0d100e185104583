import { defineReasons } from '../../../core/reason';
import { ALL_SIDES } from '../../../search/grid';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { drawing, isWhite, opposite, through } from './pearls';

const say = defineReasons({
  'white-pair-rim':
    'The loop runs along the rim through both lit white pearls. Each needs a turn beside it, so the loop turns inwards at both ends.',
});

export const whitePairOnRim: Technique<PearlPuzzle> = {
  code: 'white-pair-rim',
  name: 'Two whites on the rim',
  lesson:
    'The loop runs along the rim through two white pearls that sit side by side. Each needs a turn beside it, and the loop cannot turn on the other. So it turns away from the rim at both ends.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [11, 12, 18, 21, 22], black: [10, 13] },
    marks: drawn([[10, 11, 12, 13]]),
  },
  sentences: say.sentences,
  findAt(board, cell) {
    if (!isWhite(board, cell)) return undefined;
    const { grid } = board;
    for (const along of ALL_SIDES) {
      const other = grid.beside(cell, along);
      if (!isWhite(board, other)) continue;
      const out = board.edgesAt(cell).indexOf(grid.rim);
      if (out === -1 || out % 2 === along % 2) continue;
      const ends = [grid.beside(cell, opposite(along)), grid.beside(other, along)];
      const edges = [
        ...through(board, cell, along),
        grid.edge(other, along),
        ...ends.map((end) => grid.edge(end, opposite(out))),
      ];
      return drawing(board, edges, [], () => say('white-pair-rim', { cells: [cell, other] }));
    }
    return undefined;
  },
};
