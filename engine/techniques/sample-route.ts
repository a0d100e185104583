import type { AnyPuzzle, Cell } from '../core/puzzle';
import { Position } from './position';

/** A route goes this many cells out of its way to keep off one that is in the way. */
const DETOUR = 20;

/**
 * A likely route between two cells, to draw as an example. It keeps to drawn lines and open sides
 * where it can, and proves nothing. This is Dijkstra's search.
 */
export function sampleRoute<P extends AnyPuzzle>(
  position: Position<P>,
  [from, to]: [Cell, Cell],
  isInTheWay: (cell: Cell) => boolean,
): Cell[] {
  const settled = new Set<Cell>();
  const waiting = [{ route: [from], cost: 0 }];
  for (;;) {
    const { route, cost } = waiting.sort((a, b) => b.cost - a.cost).pop()!;
    const cell = route.at(-1)!;
    if (cell === to) return route;
    if (settled.has(cell)) continue;
    settled.add(cell);
    for (const edge of position.edgesAt(cell)) {
      if (edge === position.grid.rim) continue;
      const next = position.across(edge, cell);
      const blocked = position.isClosed(edge) ? DETOUR ** 2 : isInTheWay(next) ? DETOUR : 0;
      const length = position.hasLine(edge) ? 0 : 1;
      if (!settled.has(next))
        waiting.push({ route: [...route, next], cost: cost + blocked + length });
    }
  }
}
