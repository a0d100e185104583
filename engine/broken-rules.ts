import type { Drawing } from './drawing';
import { reason, type Cell, type Reason } from './puzzle';

/** A broken rule as a list of one, or an empty list if no cell breaks it. */
export const brokenAt = (cells: Cell[], code: string, message: string): Reason[] =>
  cells.length > 0 ? [reason(code, message, [...new Set(cells)])] : [];

export const branches = (drawing: Drawing) =>
  brokenAt(
    drawing.cellsWhere((degree) => degree > 2),
    'branch',
    'A line may not branch or cross.',
  );

export const emptyCells = (drawing: Drawing) =>
  brokenAt(
    drawing.cellsWhere((degree) => degree === 0),
    'empty',
    'Every cell must be filled.',
  );

export const looseEnds = (drawing: Drawing, properEnds: Cell[]) =>
  brokenAt(
    drawing.cellsWhere((degree, cell) => degree === 1 && !properEnds.includes(cell)),
    'loose-end',
    'The line has loose ends.',
  );
