import { allCells } from '../../core/geometry';
import type { Cell, Size } from '../../core/puzzle';
import { validateClueCells, type Sizing } from '../../core/validate';
import { pearlReason } from './reasons';

export interface PearlPuzzle extends Size {
  kind: 'pearl';
  white: Cell[];
  black: Cell[];
}

export interface PearlOptions {
  /** Pearl only. Long by default. */
  loop?: 'short' | 'long';
  symmetric?: boolean;
}

export const PEARL_SIZING: Sizing = { name: 'Pearl', sides: { min: 2, max: 80 } };

export const colourAt = ({ white, black }: PearlPuzzle, cell: Cell) =>
  white.includes(cell) ? 'white' : black.includes(cell) ? 'black' : undefined;

/** By cell: W, B or the empty string. */
export const lettersOf = (puzzle: PearlPuzzle) =>
  allCells(puzzle).map((cell) => colourAt(puzzle, cell)?.[0]!.toUpperCase() ?? '');

export const validatePearl = (puzzle: PearlPuzzle) =>
  Array.isArray(puzzle.white) && Array.isArray(puzzle.black)
    ? validateClueCells(puzzle, [...puzzle.white, ...puzzle.black], 'pearl')
    : pearlReason('malformed');
