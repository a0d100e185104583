import { allCells, cellAt, colOf, rowOf, type Size } from '../../engine/doors/core';

/** A board being set: a number for each cell's clue, which only its kind can read. */
export interface Sketch extends Size {
  clues: number[];
  /** Whether it goes by its kind's other rules. */
  hasVariant?: boolean;
}

export const blankSketch = ({ rows, cols }: Size): Sketch => ({
  rows,
  cols,
  clues: allCells({ rows, cols }).map(() => 0),
});

/** Clues keep their row and column. */
export function resized(sketch: Sketch, size: Size): Sketch {
  const clueAt = (cell: number) =>
    sketch.clues[cellAt(sketch, rowOf(size, cell), colOf(size, cell)) ?? -1] ?? 0;
  return { ...sketch, rows: size.rows, cols: size.cols, clues: allCells(size).map(clueAt) };
}
