import type { Cell } from '../../../engine/doors/core';

/** The cells that can be reached from `start`, in ascending order. */
export function spread(start: Cell, onwards: (cell: Cell) => Cell[]): Cell[] {
  const reached = new Set([start]);
  for (const cell of reached) for (const next of onwards(cell)) reached.add(next);
  return [...reached].sort((a, b) => a - b);
}
