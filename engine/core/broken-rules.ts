import { Drawing } from './drawing';
import type { Cell } from './puzzle';
import type { Reason } from './reason';
import { boardReason } from './reasons';

/** A broken rule as a list of one, or an empty list if no cell breaks it. */
export const brokenAt = (cells: Cell[], rule: Reason): Reason[] =>
  cells.length > 0 ? [{ ...rule, cells: [...new Set(cells)] }] : [];

export const branches = (drawing: Drawing) =>
  brokenAt(
    drawing.cellsWhere((degree) => degree > 2),
    boardReason('branch'),
  );

export const unfilledCells = (drawing: Drawing) =>
  brokenAt(
    drawing.cellsWhere((degree) => degree === 0),
    boardReason('empty'),
  );

export const looseEnds = (drawing: Drawing, properEnds: Cell[]) =>
  brokenAt(
    drawing.cellsWhere((degree, cell) => degree === 1 && !properEnds.includes(cell)),
    boardReason('loose-end'),
  );
