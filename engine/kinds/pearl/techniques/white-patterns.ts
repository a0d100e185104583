import { defineReasons } from '../../../core/reason';
import { ALL_SIDES } from '../../../search/grid';
import { drawn, type Technique } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { AXES, crosswise, forceLines, isWhite, opposite, through } from './pearls';

const sayWhiteOnRim = defineReasons({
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
  sentences: sayWhiteOnRim.sentences,
  findAt(board, cell) {
    if (!isWhite(board, cell) || board.isFull(cell)) return undefined;
    const out = board.edgesAt(cell).indexOf(board.grid.rim);
    if (out === -1 || whitePairOnRim.findAt!(board, cell)) return undefined;
    return forceLines(board, through(board, cell, crosswise(out)), [], () =>
      sayWhiteOnRim('white-rim', { cells: [cell] }),
    );
  },
};

const sayWhitePairOnRim = defineReasons({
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
  sentences: sayWhitePairOnRim.sentences,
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
      return forceLines(board, edges, [], () =>
        sayWhitePairOnRim('white-pair-rim', { cells: [cell, other] }),
      );
    }
    return undefined;
  },
};

const sayThreeWhites = defineReasons({
  'three-whites':
    'One line through all three lit white pearls would leave the middle one with no turn beside it. So each gets its own line.',
});

export const threeWhites: Technique<PearlPuzzle> = {
  code: 'three-whites',
  name: 'Three whites in a row',
  lesson:
    'If the loop ran along three white pearls in a row, it could not turn beside the middle one. So each pearl gets its own line, at a right angle to the row.',
  example: {
    puzzle: { kind: 'pearl', rows: 6, cols: 6, white: [7, 8, 14, 15, 16, 26, 27], black: [5] },
    marks: drawn([[3, 4, 5, 11, 17]]),
  },
  sentences: sayThreeWhites.sentences,
  findAt(board, cell) {
    if (!isWhite(board, cell)) return undefined;
    for (const axis of AXES) {
      const [before, after] = [
        board.grid.beside(cell, opposite(axis)),
        board.grid.beside(cell, axis),
      ];
      if (!isWhite(board, before) || !isWhite(board, after)) continue;
      const cells = [before, cell, after];
      return forceLines(
        board,
        cells.flatMap((each) => through(board, each, crosswise(axis))),
        [],
        () => sayThreeWhites('three-whites', { cells }),
      );
    }
    return undefined;
  },
};
