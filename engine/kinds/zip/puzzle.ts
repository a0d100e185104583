import { Drawing } from '../../core/drawing';
import { isCell, isEdge } from '../../core/geometry';
import type { Cell, Edge, Size } from '../../core/puzzle';
import type { Reason } from '../../core/reason';
import { validateClueCells, type Sizing } from '../../core/validate';
import { zipReason } from './reasons';

export interface ZipPuzzle extends Size {
  kind: 'zip';
  /** `numbers[0]` is the cell that holds 1. */
  numbers: Cell[];
  walls: Edge[];
  /** The path may go on past the highest number, and end anywhere. */
  openEnd?: true;
}

export interface ZipOptions {
  /** Zip only. Off by default. */
  walls?: boolean;
  /** On by default for Zip, and off for Pearl. */
  symmetric?: boolean;
}

export const ZIP_SIZING: Sizing = { name: 'Zip', sides: { min: 2, max: 20 } };

export const numberAt = ({ numbers }: ZipPuzzle, cell: Cell) =>
  numbers.indexOf(cell) + 1 || undefined;

/** The cells where the path is known to stop. */
export const fixedEnds = ({ numbers, openEnd }: ZipPuzzle): Cell[] =>
  openEnd ? [numbers[0]!] : [numbers[0]!, numbers.at(-1)!];

/** The path from the 1, as far as `lines` take it. */
export const pathFromOne = (puzzle: ZipPuzzle, lines: Edge[]) =>
  new Drawing(puzzle, lines).follow(puzzle.numbers[0]!);

export function validateZip(puzzle: ZipPuzzle): Reason | undefined {
  const { numbers, walls } = puzzle;
  if (!Array.isArray(numbers) || !Array.isArray(walls)) {
    return zipReason('malformed/lists');
  }
  if (![undefined, true, false].includes(puzzle.openEnd)) return zipReason('malformed/open-end');
  const misplaced = validateClueCells(puzzle, numbers, 'number');
  if (misplaced) return misplaced;
  if (numbers.length < 2) {
    return zipReason('too-few-numbers', { cells: [...numbers] });
  }
  for (const wall of walls as unknown[]) {
    if (isEdge(puzzle, wall)) continue;
    const cells = Array.isArray(wall) ? wall.filter((cell) => isCell(puzzle, cell)) : [];
    return zipReason('bad-wall', { cells });
  }
  return undefined;
}

/** A practice board of our own, for the editor's Example and the demo page. */
export const EXAMPLE: ZipPuzzle = {
  kind: 'zip',
  rows: 7,
  cols: 7,
  numbers: [48, 12, 11, 10, 38, 37, 36, 0],
  walls: [
    [8, 9],
    [15, 16],
    [15, 22],
    [32, 33],
    [39, 40],
    [26, 33],
    [11, 18],
    [12, 19],
    [29, 36],
    [30, 37],
  ],
};
