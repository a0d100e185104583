import { allCells, neighbours, shadeOf, type Cell } from '../../../engine/doors/core';
import type { Trace } from '../../../engine/doors/daily';
import { strengthOf, type Faces } from './faces';
import type { Lattice } from './lattice';
import { chromaOf, contrast, isAlike } from './patch';

/** How much a block differs from an open cell: at the least, and beyond mistaking for a hint. */
const FAINT = 0.07;
const SOLID = 0.5;

/** Some games have cells that the line may not enter. A path through them would be wrong. */
export function hasBlocks(lattice: Lattice, numbers: Cell[], faces: Faces, trace: Trace): boolean {
  const { grounds, blank } = faces;
  const plain = allCells(lattice).filter((cell) => !numbers.includes(cell));
  const idle = plain.filter(
    (cell) => !trace.filled.includes(cell) && !lattice.cells[cell]?.matches(':hover'),
  );
  if (idle.some((cell) => isSolid(faces, cell))) return true;

  // Games light up the moves that are open, and may colour their cells as a checkerboard.
  const first = grounds[numbers[0]!]!;
  const mayBeLine = (cell: Cell) => !isAlike(blank, first) && isAlike(first, grounds[cell]!);
  const next =
    trace.filled.length > 1 ? numbers.find((cell) => !trace.filled.includes(cell)) : undefined;
  const mayBeHead = (cell: Cell) =>
    trace.filled.includes(cell) || (cell === next && !isAlike(blank, grounds[cell]!));
  const distant = idle.filter(
    (cell) => !mayBeLine(cell) && !neighbours(lattice, cell).some(mayBeHead),
  );
  const squares = Map.groupBy(distant, (cell) => shadeOf(lattice, cell));
  const isMixed = (cells: Cell[]) =>
    cells.some((cell) => contrast(grounds[cells[0]!]!, grounds[cell]!) > FAINT);
  if ([...squares.values()].some(isMixed)) return true;

  // Blocks more subdued than the open cells pass for blank, and the rest for a line that is at its end.
  const last = grounds[numbers.at(-1)!]!;
  const likeLast = plain.filter((cell) => isAlike(last, grounds[cell]!));
  if (faces.isBlankSure || trace.links.length > 0) return false;
  return !isAlike(blank, last) && likeLast.length > plain.length * 0.7;
}

export const isSolid = (faces: Faces, cell: Cell) =>
  strengthOf(faces, cell) > SOLID && chromaOf(faces.grounds[cell]!) < 0.2;
