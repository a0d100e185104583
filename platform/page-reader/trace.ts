import { cellTowards, tidyEdges, type Direction, type Edge } from '../../engine/doors/core';
import type { Trace } from '../../engine/doors/daily';
import type { CellParts } from './cell-parts';
import type { Layout } from './layout';

/** How near a cell's side a connector must come, in cells. The dot stops at about 0.19. */
const REACH = 0.1;

/** A connector lies on the part of its cell that faces the neighbour it leads to. */
export function readTrace(layout: Layout, parts: CellParts[]): Trace {
  const filled = [...parts.keys()].filter((cell) => parts[cell]!.filled);
  const links = filled.flatMap((cell) => {
    const box = layout.cells[cell]!.getBoundingClientRect();
    const sides = parts[cell]!.connectors.flatMap((piece) =>
      sidesReached(box, piece.getBoundingClientRect()),
    );
    return sides.flatMap((side): Edge[] => {
      const other = cellTowards(layout, cell, side);
      return other !== undefined && parts[other]!.filled ? [[cell, other]] : [];
    });
  });
  return { filled, links: tidyEdges(links) };
}

function sidesReached(cell: DOMRect, piece: DOMRect): Direction[] {
  if (Math.min(piece.width, piece.height) < cell.width * REACH) return [];
  const gaps: [Direction, number][] = [
    ['right', cell.right - piece.right],
    ['down', cell.bottom - piece.bottom],
    ['left', piece.left - cell.left],
    ['up', piece.top - cell.top],
  ];
  const sides = gaps.filter(([, gap]) => gap < cell.width * REACH).map(([side]) => side);
  // What reaches three sides or four is a tint, and says nothing of direction.
  return sides.length <= 2 ? sides : [];
}
