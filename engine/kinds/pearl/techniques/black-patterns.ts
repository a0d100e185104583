import type { Direction } from '../../../core/geometry';
import { defineReasons } from '../../../core/reason';
import { ALL_SIDES } from '../../../search/grid';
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
  isWhite,
  moveOf,
  opposite,
} from './pearls';

const sayBlackNearRim = defineReasons({
  'black-rim': ({ closed, moves }: { closed: Direction[]; moves: Direction[] }) =>
    `The lit black pearl needs lines two cells long. The rim leaves no room going ${closed.join(' or ')}, so ${moves.length === 1 ? 'one goes' : 'they go'} ${moves.join(' and ')}.`,
});

export const blackNearRim: Technique<PearlPuzzle> = {
  code: 'black-rim',
  name: 'Black near the rim',
  lesson:
    'A black pearl has one line going left or right and one going up or down, each two cells long. On the rim, or one cell in, there is no room on that side. So a line goes the opposite way.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [12], black: [9, 22] },
    marks: drawn([]),
  },
  sentences: sayBlackNearRim.sentences,
  findAt(board, cell) {
    if (!isBlack(board, cell) || board.isFull(cell)) return undefined;
    const closed = ALL_SIDES.filter(
      (side) => beyond(board, cell, side) === board.grid.rim && isUndecided(board, cell, side),
    );
    if (closed.length === 0) return undefined;
    const sides = closed.map(opposite);
    return forceLines(
      board,
      sides.flatMap((side) => arm(board, cell, side)),
      [],
      () =>
        sayBlackNearRim('black-rim', {
          closed: closed.map(moveOf),
          moves: sides.map(moveOf),
          cells: [cell],
        }),
    );
  },
};

const sayBlackPair = defineReasons({
  'black-pair':
    'A line between the two lit black pearls would turn too soon. So each sends a line the opposite way, for two cells.',
});

export const blackPair: Technique<PearlPuzzle> = {
  code: 'black-pair',
  name: 'Two blacks side by side',
  lesson:
    'A line from a black pearl goes straight through the next cell, so that cell cannot be another black pearl. Two that touch send their lines away from each other.',
  example: {
    puzzle: { kind: 'pearl', rows: 6, cols: 6, white: [3, 4, 26], black: [14, 15, 24] },
    marks: drawn([[12, 18, 24, 25, 26, 27]]),
  },
  sentences: sayBlackPair.sentences,
  findAt(board, cell) {
    if (!isBlack(board, cell)) return undefined;
    for (const axis of AXES) {
      const other = board.grid.beside(cell, axis);
      const finding =
        isBlack(board, other) &&
        forceLines(
          board,
          [...arm(board, cell, opposite(axis)), ...arm(board, other, axis)],
          [],
          () => sayBlackPair('black-pair', { cells: [cell, other] }),
        );
      if (finding) return finding;
    }
    return undefined;
  },
};

const sayBlackFacingWhites = defineReasons({
  'black-two-whites': ({ closed, move }: { closed: Direction; move: Direction }) =>
    `Heading ${closed}, the black pearl’s line would run through both lit white pearls, with no turn beside the first. So it goes ${move}.`,
});

export const blackFacingWhites: Technique<PearlPuzzle> = {
  code: 'black-two-whites',
  name: 'Black facing two whites',
  lesson:
    'Look for a black pearl, a gap of one cell, then two white pearls, all in a row. A line from the black pearl would run straight through all three cells, so the first white pearl would have no turn beside it. The line goes the opposite way.',
  example: {
    puzzle: {
      kind: 'pearl',
      rows: 7,
      cols: 7,
      white: [13, 16, 22, 23, 29, 34, 39, 43, 47],
      black: [0, 25, 42],
    },
    marks: drawn([
      [14, 7, 0, 1, 2],
      [28, 35, 42, 43, 44],
      [5, 6, 13, 20, 19],
      [26, 27, 34, 41, 48, 47, 46],
    ]),
  },
  sentences: sayBlackFacingWhites.sentences,
  findAt(board, cell) {
    if (!isBlack(board, cell) || board.isFull(cell)) return undefined;
    const { grid } = board;
    for (const side of ALL_SIDES) {
      const first = grid.beside(grid.beside(cell, side), side);
      const second = grid.beside(first, side);
      const finding =
        isWhite(board, first) &&
        isWhite(board, second) &&
        forceLines(board, arm(board, cell, opposite(side)), [], () =>
          sayBlackFacingWhites('black-two-whites', {
            closed: moveOf(side),
            move: moveOf(opposite(side)),
            cells: [cell, first, second],
          }),
        );
      if (finding) return finding;
    }
    return undefined;
  },
};

const sayDiagonalWhites = defineReasons({
  'black-diagonals': ({ closed, move }: { closed: Direction; move: Direction }) =>
    `If the black pearl’s line went ${closed} between the lit white pearls, their lines would have to run alongside it. Those would take both cells that it could turn into. So it goes ${move}.`,
});

export const diagonalWhites: Technique<PearlPuzzle> = {
  code: 'black-diagonals',
  name: 'Whites on both diagonals',
  lesson:
    'Look for two white pearls that touch a black pearl’s corners, both on the same side. A line between them would force their lines to run alongside it, leaving the black pearl no room for its other line. So the line goes the opposite way.',
  example: {
    puzzle: { kind: 'pearl', rows: 6, cols: 6, white: [4, 7, 13, 15, 23], black: [20, 30, 35] },
    marks: drawn([
      [18, 24, 30, 31, 32],
      [33, 34, 35, 29, 23, 17, 16],
      [3, 4, 5, 11, 10],
    ]),
  },
  sentences: sayDiagonalWhites.sentences,
  findAt(board, cell) {
    if (!isBlack(board, cell) || board.isFull(cell)) return undefined;
    const { grid } = board;
    for (const side of ALL_SIDES) {
      const between = grid.beside(cell, side);
      const [first, second] = [
        grid.beside(between, crosswise(side)),
        grid.beside(between, opposite(crosswise(side))),
      ];
      const finding =
        isWhite(board, first) &&
        isWhite(board, second) &&
        forceLines(board, arm(board, cell, opposite(side)), [], () =>
          sayDiagonalWhites('black-diagonals', {
            closed: moveOf(side),
            move: moveOf(opposite(side)),
            cells: [cell, first, second],
          }),
        );
      if (finding) return finding;
    }
    return undefined;
  },
};
