import { isCell } from './geometry';
import { isWithin, type Bounds } from './limits';
import type { Cell, Size } from './puzzle';
import type { Reason } from './reason';
import { boardReason } from './reasons';
import { placeOf } from './words';

/** A kind's name, and the sides of the boards that it can solve. */
export interface Sizing {
  name: string;
  sides: Bounds;
}

export function validateSize({ name, sides }: Sizing, { rows, cols }: Size): Reason | undefined {
  if (isWithin(rows, sides) && isWithin(cols, sides)) return undefined;
  return typeof rows === 'number' && typeof cols === 'number'
    ? boardReason('size/limit', { name, ...sides, rows, cols })
    : boardReason('size/not-numbers');
}

/** Why these are not distinct cells of the board. `clue` names one, such as "number". */
export function validateClueCells(size: Size, cells: unknown[], clue: string): Reason | undefined {
  const { rows, cols } = size;
  const seen = new Set<Cell>();
  for (const cell of cells) {
    if (!isCell(size, cell))
      return boardReason('off-board', {
        clue,
        rows,
        cols,
        ...(typeof cell === 'number' && { cell }),
      });
    if (seen.has(cell))
      return boardReason('shared-cell', { clue, place: placeOf(size, cell), cells: [cell] });
    seen.add(cell);
  }
  return undefined;
}
