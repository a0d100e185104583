import { labelOf } from '../../core/draft';
import { allCells, edgesOfPath, tidyEdges } from '../../core/geometry';
import { centreOfCell, numbered } from '../../core/shapes';
import { drawGrid } from '../../formats/write';
import type { LightKind } from '../kind';
import { numberlinkEditing } from './editing';
import { formatNumberlinkLink } from './link';
import { checkNumberlink, numberlinkStrokes } from './play';
import {
  numberAt,
  NUMBERLINK_SIZING,
  validateNumberlink,
  type NumberlinkOptions,
  type NumberlinkPuzzle,
} from './puzzle';
import { readNumberlinkGrid } from './read-grid/read-grid';
import { numberlinkRepertoire, TECHNIQUE_NAMES } from './repertoire';

export const lightNumberlink: LightKind<NumberlinkPuzzle, NumberlinkOptions> = {
  ...NUMBERLINK_SIZING,
  validate: validateNumberlink,
  check: checkNumberlink,
  unfinished: ['empty', 'loose-end', 'unjoined'],
  allJoined: 'All pairs are joined',
  edgesAlong: edgesOfPath,
  strokeRules: numberlinkStrokes,
  editing: numberlinkEditing,
  piece: 'pair',
  readGrid: readNumberlinkGrid,
  howToPlay:
    'Join each matching pair with a path. Paths never go diagonally, cross or share a cell, and together they fill the grid.',
  variant: {
    key: 'emptyCells',
    name: 'Empty cells allowed',
    rule: 'the paths need not fill the grid',
    howToPlay:
      'Join each matching pair with a path. Paths never go diagonally, cross or share a cell. Some cells may stay empty.',
    example: {
      puzzle: {
        kind: 'numberlink',
        rows: 3,
        cols: 3,
        pairs: [
          [0, 5],
          [3, 7],
        ],
        emptyCells: true,
      },
      solution: [
        [0, 1, 2, 5],
        [3, 6, 7],
      ],
    },
    when: 'cells may stay empty',
    allow: 'Allow empty cells',
  },
  example: {
    puzzle: {
      kind: 'numberlink',
      rows: 4,
      cols: 4,
      pairs: [
        [0, 15],
        [4, 10],
        [9, 14],
      ],
    },
    solution: [
      [0, 1, 2, 3, 7, 11, 15],
      [4, 5, 6, 10],
      [9, 8, 12, 13, 14],
    ],
  },
  movedClues: ({ pairs }, move) => tidyEdges(pairs.map(([a, b]) => [move(a), move(b)])),
  picture: (puzzle) =>
    drawGrid(
      puzzle,
      allCells(puzzle).map((cell) => String(numberAt(puzzle, cell) ?? '')),
    ),
  draw: (puzzle) =>
    puzzle.pairs.flatMap((ends, pair) =>
      ends.flatMap((cell) =>
        numbered(centreOfCell(puzzle, cell), labelOf(pair + 1, puzzle.labels), 37, false),
      ),
    ),
  link: formatNumberlinkLink,
  techniqueNames: TECHNIQUE_NAMES,
  repertoire: numberlinkRepertoire,
  starter: { rows: 7, cols: 7, difficulty: 'medium' },
};
