import type { Direction } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import type { EdgeId } from '../../../search/grid';
import { line } from '../../../search/literal';
import { drawn, withMarksOn, type Finding, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import {
  arm,
  AXES,
  courseOf,
  crosswise,
  drawing,
  isBlack,
  isWhite,
  moveOf,
  opposite,
  sideOfLine,
  through,
  type Board,
} from './pearls';
import { shortLoop } from './short-loop';

const say = defineReasons({
  'loop-ahead/white': ({ closed, course }: { closed: string; course: string }) =>
    `Going through the lit white pearl ${closed} would close the loop too early. So it goes through ${course}.`,
  'loop-ahead/black': ({ closed, move }: { closed: Direction; move: Direction }) =>
    `Going ${closed} for two cells from the lit black pearl would close the loop too early. So its line goes ${move}.`,
});

/** The marks with which some further lines, from a loose end to a loose end, would close an early loop. */
function whyTooEarly(board: Board, cell: Cell, edges: EdgeId[]) {
  if (edges.some((edge) => board.isClosed(edge))) return undefined;
  const tried = edges.filter((edge) => !board.hasLine(edge)).map(line);
  const breach = withMarksOn(board, tried, () => shortLoop.breachAt!(board, cell));
  return breach?.uses.filter((mark) => !tried.includes(mark));
}

function findAtWhite(board: Board, cell: Cell): Finding | undefined {
  for (const axis of AXES) {
    const uses =
      board.degree[board.grid.beside(cell, axis)] === 1 &&
      whyTooEarly(board, cell, through(board, cell, axis));
    if (uses)
      return drawing(board, through(board, cell, crosswise(axis)), uses, () =>
        say('loop-ahead/white', {
          closed: courseOf(axis),
          course: courseOf(crosswise(axis)),
          cells: [cell],
        }),
      );
  }
  return undefined;
}

function findAtBlack(board: Board, cell: Cell): Finding | undefined {
  const axis = crosswise(sideOfLine(board, cell));
  for (const side of [axis, opposite(axis)]) {
    const uses = whyTooEarly(board, cell, arm(board, cell, side));
    if (uses)
      return drawing(board, arm(board, cell, opposite(side)), uses, () =>
        say('loop-ahead/black', {
          closed: moveOf(side),
          move: moveOf(opposite(side)),
          cells: [cell],
        }),
      );
  }
  return undefined;
}

export const loopAhead: Technique<PearlPuzzle> = {
  code: 'loop-ahead',
  name: 'Early loop at a pearl',
  lesson:
    'A pearl makes the line go two cells at once: through a white one, or out from a black one. If that would join the two ends of one piece too early, the line goes the other way.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [3, 8, 11, 19], black: [14, 20, 24] },
    marks: drawn([
      [10, 15, 20, 21, 22, 23, 24, 19, 14, 13, 12],
      [7, 8, 9, 4, 3, 2, 1],
    ]),
  },
  sentences: say.sentences,
  findAt(board, cell) {
    if (isWhite(board, cell) && board.degree[cell] === 0) return findAtWhite(board, cell);
    return isBlack(board, cell) && board.degree[cell] === 1 ? findAtBlack(board, cell) : undefined;
  },
};
