import type { Direction } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { cross, isLine, line, type EdgeId } from '../../../search/grid';
import { closingEdge, countingWays, loopAt } from '../../../techniques/basics';
import {
  drawn,
  ruleOut,
  withMarksOn,
  type Breach,
  type Finding,
  type Technique,
} from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import {
  arm,
  AXES,
  courseOf,
  crosswise,
  forceLines,
  isBlack,
  isWhite,
  moveOf,
  opposite,
  sideOfLine,
  through,
  WHITE,
  type Board,
} from './pearls';

export const oneWayOn: Technique<PearlPuzzle> = {
  ...countingWays((_, clue) => `the lit ${clue === WHITE ? 'white' : 'black'} pearl`),
  name: 'One way on',
  lesson:
    'The loop never stops, so a loose end with one open side must take it, and a pearl with only two must use both. A side is closed by the rim, a cross, or a cell that the loop has already passed through.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [9, 18, 21, 22], black: [12] },
    marks: drawn([[4, 9, 14]]),
  },
};

const sayDeadEnd = defineReasons({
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
  sentences: sayDeadEnd.sentences,
  isRoutine: true,
  findAt(board, cell) {
    if (board.degree[cell] || board.clues[cell] || board.countOpenAt(cell) !== 1) return undefined;
    return {
      marks: board.openAt(cell).map(cross),
      uses: board.marksAround(cell),
      reason: sayDeadEnd('dead-end', { cells: [cell] }),
    };
  },
};

const sayShortLoop = defineReasons({
  'short-loop/pearls': ({ count }: { count: number }) =>
    `close the loop too early, with ${count === 1 ? 'a pearl' : `${count} pearls`} left out`,
  'short-loop/lines': 'close the loop too early, with another line left out',
});

function shortLoopBreachAt(board: Board, cell: Cell): Breach | undefined {
  if (board.degree[cell] !== 2 || !comesRound(board, cell)) return undefined;
  const { cells, lines } = loopAt(board, cell)!;
  const { white, black } = board.puzzle;
  const count = white.length + black.length - cells.filter((each) => board.clues[each]).length;
  if (count > 0)
    return { uses: lines, reason: sayShortLoop('short-loop/pearls', { count, cells }) };
  const stray = board.marks.find((mark) => isLine(mark) && !lines.includes(mark));
  return stray === undefined
    ? undefined
    : { uses: [...lines, stray], reason: sayShortLoop('short-loop/lines', { cells }) };
}

/**
 * Whether the cell is on a closed loop. It runs at most cells of every supposition, so it avoids
 * building a list.
 */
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
  sentences: sayShortLoop.sentences,
  breachAt: shortLoopBreachAt,
  findAt(board, cell) {
    const edge = closingEdge(board, cell);
    return edge === undefined
      ? undefined
      : ruleOut(board, line(edge), () => shortLoopBreachAt(board, cell));
  },
};

const sayLoopAhead = defineReasons({
  'loop-ahead/white': ({ closed, course }: { closed: string; course: string }) =>
    `Going through the lit white pearl ${closed} would close the loop too early. So it goes through ${course}.`,
  'loop-ahead/black': ({ closed, move }: { closed: Direction; move: Direction }) =>
    `Going ${closed} for two cells from the lit black pearl would close the loop too early. So its line goes ${move}.`,
});

/** If drawing these edges would close the loop too early, returns the marks that show it. */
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
      return forceLines(board, through(board, cell, crosswise(axis)), uses, () =>
        sayLoopAhead('loop-ahead/white', {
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
      return forceLines(board, arm(board, cell, opposite(side)), uses, () =>
        sayLoopAhead('loop-ahead/black', {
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
  sentences: sayLoopAhead.sentences,
  findAt(board, cell) {
    if (isWhite(board, cell) && board.degree[cell] === 0) return findAtWhite(board, cell);
    return isBlack(board, cell) && board.degree[cell] === 1 ? findAtBlack(board, cell) : undefined;
  },
};
