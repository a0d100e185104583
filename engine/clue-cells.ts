import { isCell, placeOf } from './geometry';
import { reason, type Cell, type Reason, type Size } from './puzzle';

/** Why these are not distinct cells of the board. `noun` names one clue, such as "number". */
export function validateClueCells(size: Size, cells: unknown[], noun: string): Reason | undefined {
  const seen = new Set<Cell>();
  for (const cell of cells) {
    if (!isCell(size, cell)) {
      const shown = typeof cell === 'number' ? `cell ${cell}` : 'something that is not a cell';
      return reason(
        'off-board',
        `A ${noun} lies off the ${size.rows} by ${size.cols} board, on ${shown}.`,
      );
    }
    if (seen.has(cell)) {
      return reason('shared-cell', `Two ${noun}s share ${placeOf(size, cell)}.`, [cell]);
    }
    seen.add(cell);
  }
  return undefined;
}
