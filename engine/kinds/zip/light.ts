import { allCells, edgesOfPath, tidyEdges } from '../../core/geometry';
import { drawLattice } from '../../formats/write';
import type { LightKind } from '../kind';
import { drawZip } from './draw';
import { zipEditing } from './editing';
import { checkZip, zipStrokes } from './play';
import {
  numberAt,
  pathFromOne,
  validateZip,
  ZIP_SIZING,
  type ZipOptions,
  type ZipPuzzle,
} from './puzzle';
import { TECHNIQUE_NAMES, zipRepertoire } from './repertoire';
import { readZipGrid } from './read-grid/read-grid';

export const lightZip: LightKind<ZipPuzzle, ZipOptions> = {
  ...ZIP_SIZING,
  validate: validateZip,
  check: checkZip,
  unfinished: ['empty', 'loose-end'],
  allJoined: 'The line is complete',
  edgesAlong: edgesOfPath,
  strokeRules: zipStrokes,
  playerPath: pathFromOne,
  piece: 'number',
  readGrid: readZipGrid,
  editing: zipEditing,
  howToPlay:
    'Draw one line from 1 to the highest number, meeting the numbers in order. Enter every cell once, and never go diagonally or cross a thick wall.',
  variant: {
    key: 'openEnd',
    name: 'Open end',
    rule: 'the line may go on past the highest number, and stop anywhere',
    howToPlay:
      'Draw one line from 1, meeting the numbers in order. Enter every cell once, and never go diagonally or cross a thick wall. The line may stop anywhere after the last number.',
    example: {
      puzzle: {
        kind: 'zip',
        rows: 3,
        cols: 3,
        numbers: [0, 5, 3, 7],
        walls: [[0, 3]],
        openEnd: true,
      },
      solution: [[0, 1, 2, 5, 4, 3, 6, 7, 8]],
    },
    when: 'the line may go on past the highest number',
    allow: 'Allow an open end',
  },
  example: {
    puzzle: { kind: 'zip', rows: 3, cols: 3, numbers: [0, 4, 8], walls: [[0, 3]] },
    solution: [[0, 1, 2, 5, 4, 3, 6, 7, 8]],
  },
  movedClues({ numbers, walls, openEnd }, move) {
    const moved = numbers.map(move);
    // Numbered from its other end, it is the same path.
    if (!openEnd && moved[0]! > moved.at(-1)!) moved.reverse();
    return [moved, tidyEdges(walls.map(([a, b]) => [move(a), move(b)]))];
  },
  picture: (puzzle) =>
    drawLattice({
      ...puzzle,
      tokens: allCells(puzzle).map((cell) => String(numberAt(puzzle, cell) ?? '')),
    }),
  draw: drawZip,
  techniqueNames: TECHNIQUE_NAMES,
  repertoire: zipRepertoire,
  starter: { rows: 7, cols: 7, difficulty: 'medium', walls: true },
};
