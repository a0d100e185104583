import { defineReasons } from '../../../core/reason';
import { ALL_SIDES } from '../../../search/grid';
import { cross, line } from '../../../search/literal';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { beyond, isWhite, opposite, sideOfLine, whyNoTurn } from './pearls';

const say = defineReasons({
  'white-turn/one':
    'The lit white pearl needs a turn beside it. One side runs straight, so the loop must turn in the lit cell.',
  'white-turn/pair':
    'Each lit white pearl needs a turn beside it, and the loop cannot turn on the other. So it turns just outside the pair.',
  'white-turn/none': 'leave the lit white pearl with no turn on either side',
});

export const whiteTurn: Technique<PearlPuzzle> = {
  code: 'white-turn',
  name: 'Turn beside white',
  lesson:
    'The loop must turn just before or just after a white pearl. If it goes straight through the cell on one side, it turns in the cell on the other.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [14, 17], black: [2, 24] },
    marks: drawn([
      [22, 23, 24, 19, 14, 9],
      [2, 7, 12],
    ]),
  },
  sentences: say.sentences,
  findAt(board, cell) {
    if (!isWhite(board, cell) || !board.isFull(cell)) return undefined;
    const { grid } = board;
    for (const side of ALL_SIDES) {
      const ahead = beyond(board, cell, side);
      if (!board.hasLine(grid.edge(cell, side)) || !board.isOpen(ahead)) continue;
      const other = grid.beside(cell, opposite(side));
      if (isWhite(board, other)) {
        const ends = [ahead, beyond(board, other, opposite(side))];
        return {
          marks: ends.filter((edge) => board.isOpen(edge)).map(cross),
          uses: board.linesAt(cell),
          reason: say('white-turn/pair', { cells: [cell, other] }),
        };
      }
      const behind = beyond(board, cell, opposite(side));
      if (board.hasLine(behind))
        return {
          marks: [cross(ahead)],
          uses: [...board.linesAt(cell), line(behind)],
          reason: say('white-turn/one', { cells: [cell, grid.beside(cell, side)] }),
        };
    }
    return undefined;
  },
  breachAt(board, cell) {
    if (!isWhite(board, cell) || !board.degree[cell]) return undefined;
    const side = sideOfLine(board, cell);
    const ahead = whyNoTurn(board, cell, side);
    const behind = ahead && whyNoTurn(board, cell, opposite(side));
    return (
      behind && {
        uses: [...board.linesAt(cell), ...ahead, ...behind],
        reason: say('white-turn/none', { cells: [cell] }),
      }
    );
  },
};
