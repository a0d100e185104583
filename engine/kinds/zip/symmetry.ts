import { colOf, rowOf } from '../../core/geometry';
import type { Cell, Size } from '../../core/puzzle';

export type Symmetry = (cell: Cell) => Cell;

/** The half turn and the two mirrors, and on a square also the diagonals and the quarter turn. */
export function symmetriesOf(size: Size): Symmetry[] {
  const [lastRow, lastCol] = [size.rows - 1, size.cols - 1];
  const maps: ((row: number, col: number) => [number, number])[] = [
    (row, col) => [lastRow - row, lastCol - col],
    (row, col) => [row, lastCol - col],
    (row, col) => [lastRow - row, col],
    (row, col) => [col, row],
    (row, col) => [lastCol - col, lastRow - row],
    (row, col) => [col, lastRow - row],
  ];
  return maps.slice(0, size.rows === size.cols ? 6 : 3).map((map) => (cell) => {
    const [row, col] = map(rowOf(size, cell), colOf(size, cell));
    return row * size.cols + col;
  });
}
