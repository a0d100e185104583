import type { Direction } from '../../../core/geometry';
import { defineReasons } from '../../../core/reason';
import { ALL_SIDES, cross, line } from '../../../search/grid';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import {
  arm,
  AXES,
  beyond,
  crosswise,
  forceLines,
  isBlack,
  isUndecided,
  moveOf,
  opposite,
  sideOfLine,
  whyNoArm,
} from './pearls';

const sayBlackStraight = defineReasons({
  'black-straight/on': ({ move }: { move: Direction }) =>
    `A line from a black pearl runs straight for two cells, so the one from the lit pearl keeps going ${move}.`,
  'black-straight/short': ({ move }: { move: Direction }) =>
    `give the lit black pearl a line that leaves it going ${move}, with no room to run straight for two cells`,
  'black-straight/no-room': ({ moves }: { moves: Direction[] }) =>
    `leave the lit black pearl no room to go ${moves.join(' or ')} for two cells`,
});

export const blackStraight: Technique<PearlPuzzle> = {
  code: 'black-straight',
  name: 'Two cells from black',
  lesson:
    'The loop goes straight through the cell on each side of a black pearl. So both lines from a black pearl run for two cells before they may turn.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [9, 13, 17, 19], black: [2] },
    marks: drawn([
      [1, 2, 7, 12],
      [18, 13, 8, 3, 4, 9, 14, 19, 24, 23],
    ]),
  },
  sentences: sayBlackStraight.sentences,
  isRoutine: true,
  findAt(board, cell) {
    if (!isBlack(board, cell)) return undefined;
    for (const side of ALL_SIDES) {
      const [first, second] = [board.grid.edge(cell, side), beyond(board, cell, side)];
      if (board.hasLine(first) && board.isOpen(second))
        return {
          marks: [line(second)],
          uses: [line(first)],
          reason: sayBlackStraight('black-straight/on', { move: moveOf(side), cells: [cell] }),
        };
    }
    return undefined;
  },
  breachAt(board, cell) {
    if (!isBlack(board, cell)) return undefined;
    for (const side of ALL_SIDES) {
      const edge = board.grid.edge(cell, side);
      const why = board.hasLine(edge) && whyNoArm(board, cell, side);
      if (why)
        return {
          uses: [line(edge), ...why],
          reason: sayBlackStraight('black-straight/short', { move: moveOf(side), cells: [cell] }),
        };
    }
    for (const axis of AXES) {
      // A pearl with both its lines on the other axis is reported by `blackTurn` instead.
      const ahead =
        !board.isFull(cell) && isUndecided(board, cell, axis) && whyNoArm(board, cell, axis);
      const behind = ahead && whyNoArm(board, cell, opposite(axis));
      if (!behind) continue;
      const moves = [opposite(axis), axis].map(moveOf);
      return {
        uses: [...ahead, ...behind],
        reason: sayBlackStraight('black-straight/no-room', { moves, cells: [cell] }),
      };
    }
    return undefined;
  },
};

const sayBlackTurn = defineReasons({
  'black-turn/not-on': ({ move }: { move: Direction }) =>
    `The loop must turn on the lit black pearl, so it cannot keep going ${move}.`,
  'black-turn/one-side': ({ closed, move }: { closed: Direction; move: Direction }) =>
    `The loop must turn on the lit black pearl. The way ${closed} is blocked, so it goes ${move} for two cells.`,
  'black-turn/straight': 'take the loop straight through the lit black pearl, where it must turn',
});

export const blackTurn: Technique<PearlPuzzle> = {
  code: 'black-turn',
  name: 'Turn on black',
  lesson:
    'The loop always turns on a black pearl. Once a line reaches one, the other line leaves at a right angle. If one of those two ways is blocked, it takes the other.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [8, 14, 23], black: [0, 12] },
    marks: drawn([[12, 11, 10, 5, 0, 1, 2, 7, 8, 9, 14, 19, 24, 23, 22]]),
  },
  sentences: sayBlackTurn.sentences,
  isRoutine: true,
  findAt(board, cell) {
    if (!isBlack(board, cell) || board.degree[cell] !== 1) return undefined;
    const { grid } = board;
    const from = sideOfLine(board, cell);
    const [ahead, cells] = [grid.edge(cell, opposite(from)), [cell]];
    for (const side of [crosswise(from), opposite(crosswise(from))]) {
      const edge = grid.edge(cell, side);
      if (!board.isClosed(edge)) continue;
      return forceLines(
        board,
        arm(board, cell, opposite(side)),
        [...board.linesAt(cell), ...board.whyClosed(edge)],
        () =>
          sayBlackTurn('black-turn/one-side', {
            closed: moveOf(side),
            move: moveOf(opposite(side)),
            cells,
          }),
      );
    }
    if (!board.isOpen(ahead)) return undefined;
    return {
      marks: [cross(ahead)],
      uses: board.linesAt(cell),
      reason: sayBlackTurn('black-turn/not-on', { move: moveOf(opposite(from)), cells }),
    };
  },
  breachAt(board, cell) {
    if (!isBlack(board, cell) || !board.isFull(cell)) return undefined;
    if (!AXES.some((axis) => isUndecided(board, cell, axis))) return undefined;
    return {
      uses: board.linesAt(cell),
      reason: sayBlackTurn('black-turn/straight', { cells: [cell] }),
    };
  },
};

type Moves = { closed: Direction; move: Direction };

const sayBlackBlocked = defineReasons({
  'black-blocked/closed': ({ closed, move }: Moves) =>
    `The lit black pearl needs lines two cells long. Going ${closed}, it would be blocked within two cells, so one goes ${move}.`,
  'black-blocked/turn': ({ closed, move }: Moves) =>
    `A line going ${closed} from the lit black pearl would meet another line and turn too soon. So it goes ${move} for two cells.`,
});

export const blackBlocked: Technique<PearlPuzzle> = {
  code: 'black-blocked',
  name: 'Black with a blocked side',
  lesson:
    'A line from a black pearl needs two straight cells. A cross or another part of the loop can take that room away, just as the rim does. The line then goes the opposite way.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [6, 7, 13], black: [10] },
    marks: drawn([
      [10, 11, 12],
      [5, 6, 7, 8],
    ]),
  },
  sentences: sayBlackBlocked.sentences,
  findAt(board, cell) {
    if (!isBlack(board, cell) || board.isFull(cell)) return undefined;
    for (const side of ALL_SIDES) {
      const uses = isUndecided(board, cell, side) && whyNoArm(board, cell, side);
      // If no marks are needed, the rim or another black pearl is in the way, and those have their
      // own techniques.
      if (!uses || uses.length === 0) continue;
      const isClosed = arm(board, cell, side).some((edge) => board.isClosed(edge));
      const finding = forceLines(board, arm(board, cell, opposite(side)), uses, () =>
        sayBlackBlocked(isClosed ? 'black-blocked/closed' : 'black-blocked/turn', {
          closed: moveOf(side),
          move: moveOf(opposite(side)),
          cells: [cell],
        }),
      );
      if (finding) return finding;
    }
    return undefined;
  },
};
