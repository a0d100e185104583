import type { Direction } from '../../../core/geometry';
import { defineReasons } from '../../../core/reason';
import { ALL_SIDES, cross, DOWN, line, RIGHT } from '../../../search/grid';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import {
  AXES,
  beyond,
  closedOn,
  courseOf,
  crosswise,
  forceLines,
  isWhite,
  moveOf,
  opposite,
  sideOfLine,
  through,
  whyNoTurn,
} from './pearls';

const sayWhiteStraight = defineReasons({
  'white-straight/on': ({ move }: { move: Direction }) =>
    `The loop goes straight through the lit white pearl, so it keeps going ${move}.`,
  'white-straight/turns': 'make the loop turn on the lit white pearl',
  'white-straight/blocked': 'leave no way to go straight through the lit white pearl',
});

export const whiteStraight: Technique<PearlPuzzle> = {
  code: 'white-straight',
  name: 'Straight through white',
  lesson:
    'The loop never turns on a white pearl. A line that reaches one comes out on the far side.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [8, 12, 14], black: [22] },
    marks: drawn([
      [9, 14, 19],
      [12, 17, 22],
    ]),
  },
  sentences: sayWhiteStraight.sentences,
  isRoutine: true,
  findAt(board, cell) {
    if (!isWhite(board, cell) || board.degree[cell] !== 1) return undefined;
    const side = opposite(sideOfLine(board, cell));
    return forceLines(board, [board.grid.edge(cell, side)], board.linesAt(cell), () =>
      sayWhiteStraight('white-straight/on', { move: moveOf(side), cells: [cell] }),
    );
  },
  breachAt(board, cell) {
    if (!isWhite(board, cell)) return undefined;
    const [across, down] = [closedOn(board, cell, RIGHT), closedOn(board, cell, DOWN)];
    const cells = [cell];
    if (board.degree[cell] === 1) {
      const closed = sideOfLine(board, cell) % 2 ? down : across;
      if (closed === undefined) return undefined;
      return {
        uses: [...board.linesAt(cell), ...board.whyClosed(closed)],
        reason: sayWhiteStraight('white-straight/blocked', { cells }),
      };
    }
    if (across === undefined || down === undefined) return undefined;
    return board.isFull(cell)
      ? { uses: board.linesAt(cell), reason: sayWhiteStraight('white-straight/turns', { cells }) }
      : {
          uses: [...board.whyClosed(across), ...board.whyClosed(down)],
          reason: sayWhiteStraight('white-straight/blocked', { cells }),
        };
  },
};

const PLACES = ['on the right', 'below', 'on the left', 'above'];

const sayWhiteBlocked = defineReasons({
  'white-blocked': ({ place, course }: { place: string; course: string }) =>
    `The lit white pearl is blocked ${place}, so the loop goes straight through it ${course}.`,
});

export const whiteBlocked: Technique<PearlPuzzle> = {
  code: 'white-blocked',
  name: 'White with a blocked side',
  lesson:
    'To go straight through a white pearl, the loop needs two opposite sides. If a cross or another part of the loop blocks one side, it uses the other pair.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [6, 7, 13], black: [10] },
    marks: drawn([[10, 11, 12]]),
  },
  sentences: sayWhiteBlocked.sentences,
  isRoutine: true,
  findAt(board, cell) {
    if (!isWhite(board, cell) || board.degree[cell]) return undefined;
    // A pearl on the rim is left to `whiteOnRim`.
    if (board.edgesAt(cell).includes(board.grid.rim)) return undefined;
    const side = ALL_SIDES.find((each) => board.isClosed(board.grid.edge(cell, each)));
    if (side === undefined) return undefined;
    return forceLines(
      board,
      through(board, cell, crosswise(side)),
      board.whyClosed(board.grid.edge(cell, side)),
      () =>
        sayWhiteBlocked('white-blocked', {
          place: PLACES[side]!,
          course: courseOf(crosswise(side)),
          cells: [cell],
        }),
    );
  },
};

const sayWhiteTurn = defineReasons({
  'white-turn/one':
    'The lit white pearl needs a turn beside it. One side runs straight, so the loop must turn in the other lit cell.',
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
  sentences: sayWhiteTurn.sentences,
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
          reason: sayWhiteTurn('white-turn/pair', { cells: [cell, other] }),
        };
      }
      const behind = beyond(board, cell, opposite(side));
      if (board.hasLine(behind))
        return {
          marks: [cross(ahead)],
          uses: [...board.linesAt(cell), line(behind)],
          reason: sayWhiteTurn('white-turn/one', { cells: [cell, grid.beside(cell, side)] }),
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
        reason: sayWhiteTurn('white-turn/none', { cells: [cell] }),
      }
    );
  },
};

const sayNoRoomToTurn = defineReasons({
  'white-no-turn/one': ({ closed, course }: { closed: string; course: string }) =>
    `Going ${closed}, the loop would have no room to turn just before or after the lit white pearl. So it goes through ${course}.`,
  'white-no-turn/pair': ({ course }: { course: string }) =>
    `One line through both lit white pearls would have to turn just past each end. At one end there is no room. So each gets its own line, ${course}.`,
});

export const noRoomToTurn: Technique<PearlPuzzle> = {
  code: 'white-no-turn',
  name: 'No room to turn',
  lesson:
    'Picture the loop going through a white pearl one way, and look at the cell on each side. It cannot turn on another white pearl, where a line already leads straight on, or where the cells to both sides are blocked. If it can turn in neither, it goes through the other way.',
  example: {
    puzzle: { kind: 'pearl', rows: 6, cols: 6, white: [7, 13, 18, 21], black: [3, 15, 32, 35] },
    marks: drawn([
      [33, 34, 35, 29, 23],
      [12, 18, 24],
      [22, 21, 20, 26, 32],
      [3, 9, 15],
    ]),
  },
  sentences: sayNoRoomToTurn.sentences,
  findAt(board, cell) {
    if (!isWhite(board, cell) || board.degree[cell]) return undefined;
    for (const axis of AXES) {
      const ahead = closedOn(board, cell, axis) === undefined && whyNoTurn(board, cell, axis);
      const behind = ahead && whyNoTurn(board, cell, opposite(axis));
      if (!behind) continue;
      const cells = [
        cell,
        board.grid.beside(cell, axis),
        board.grid.beside(cell, opposite(axis)),
      ].filter((each) => isWhite(board, each));
      // Three in a row are left to `threeWhites`.
      if (cells.length === 3) continue;
      const course = courseOf(crosswise(axis));
      return forceLines(
        board,
        cells.flatMap((each) => through(board, each, crosswise(axis))),
        [...ahead, ...behind],
        () =>
          cells.length === 1
            ? sayNoRoomToTurn('white-no-turn/one', { closed: courseOf(axis), course, cells })
            : sayNoRoomToTurn('white-no-turn/pair', { course, cells }),
      );
    }
    return undefined;
  },
};
