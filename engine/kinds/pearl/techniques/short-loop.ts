import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { isLine, line } from '../../../search/literal';
import { closingEdge, loopAt } from '../../../techniques/loop';
import { drawn, ruleOut, type Breach, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import type { Board } from './pearls';

const say = defineReasons({
  'short-loop/pearls': ({ count }: { count: number }) =>
    `close the loop too early, with ${count === 1 ? 'a pearl' : `${count} pearls`} left out`,
  'short-loop/lines': 'close the loop too early, with another line left out',
});

function breachAt(board: Board, cell: Cell): Breach | undefined {
  if (board.degree[cell] !== 2 || !comesRound(board, cell)) return undefined;
  const { cells, lines } = loopAt(board, cell)!;
  const { white, black } = board.puzzle;
  const count = white.length + black.length - cells.filter((each) => board.clues[each]).length;
  if (count > 0) return { uses: lines, reason: say('short-loop/pearls', { count, cells }) };
  const stray = board.marks.find((mark) => isLine(mark) && !lines.includes(mark));
  return stray === undefined
    ? undefined
    : { uses: [...lines, stray], reason: say('short-loop/lines', { cells }) };
}

/** Asked at most cells of every supposition, so it builds no list. */
function comesRound(board: Board, start: Cell): boolean {
  let [previous, cell] = [start, board.onward(start)];
  while (cell !== start && board.degree[cell] === 2) {
    const next = board.onward(cell, previous);
    previous = cell;
    cell = next;
  }
  return cell === start;
}

export const shortLoop: Technique<PearlPuzzle> = {
  code: 'short-loop',
  name: 'No early loop',
  lesson:
    'There is only one loop, and it passes every pearl. When the two ends of one piece lie side by side, do not join them while anything is left outside.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [6, 7, 13], black: [10] },
    marks: drawn([
      [21, 20, 15, 10, 11, 12],
      [3, 2, 1, 0, 5, 6, 7, 8],
    ]),
  },
  sentences: say.sentences,
  breachAt,
  findAt(board, cell) {
    const edge = closingEdge(board, cell);
    return edge === undefined ? undefined : ruleOut(board, line(edge), () => breachAt(board, cell));
  },
};
