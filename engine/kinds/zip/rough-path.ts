import { edgesOfPath } from '../../core/geometry';
import type { Cell } from '../../core/puzzle';
import type { Deducer } from '../../search/deducer';
import { NO_CELL, SIDES, type EdgeId } from '../../search/grid';
import { routeLegs } from '../../search/routing';

/**
 * A rough solution for the search to start from, or nothing if none came easily.
 *
 * With few numbers on a large board, the hard part is which way the legs pass each other, and a
 * search over edges is slow to see that. So route the legs alone, as a circuit router would, and
 * then bulge them out into the empty cells.
 */
export function roughPath(
  deducer: Deducer,
  numbers: Cell[],
  attempt: number,
): EdgeId[] | undefined {
  const legs = routeLegs(deducer, edgesOfPath(numbers), attempt);
  if (!legs) return undefined;
  const path = [numbers[0]!, ...legs.flat()];
  bulge(deducer, path);
  return edgesOfPath(path).map((edge) => deducer.grid.idOf(edge));
}

/** Wherever two empty cells lie beside an edge of the path, sends the path round through them. */
function bulge({ grid, trail }: Deducer, path: Cell[]) {
  const used = new Set(path);
  const isFree = (cell: Cell, side: number) =>
    grid.beside(cell, side) !== NO_CELL &&
    !used.has(grid.beside(cell, side)) &&
    !trail.hasCross(grid.edge(cell, side));
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1]!, path[index]!];
    for (let side = 0; side < SIDES; side++) {
      if (!isFree(from, side) || !isFree(to, side)) continue;
      const detour: [Cell, Cell] = [grid.beside(from, side), grid.beside(to, side)];
      if (trail.hasCross(grid.idOf(detour))) continue;
      path.splice(index--, 0, ...detour);
      detour.forEach((cell) => used.add(cell));
      break;
    }
  }
}
