import { edgesOfPath } from '../../core/geometry';
import type { Cell } from '../../core/puzzle';
import type { Deducer } from '../../search/deducer';
import { NO_CELL, SIDES, type EdgeId } from '../../search/grid';

const ROUNDS = 40;
const CELL_COST = 4;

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
  const path = routeLegs(deducer, numbers, attempt);
  if (!path) return undefined;
  bulge(deducer, path);
  return edgesOfPath(path).map((edge) => deducer.grid.idOf(edge));
}

/** Reroutes each leg in turn, making contested cells dearer until no two legs share one. */
function routeLegs(deducer: Deducer, numbers: Cell[], attempt: number): Cell[] | undefined {
  const users = new Int32Array(deducer.grid.cellCount);
  // A different roughness on each attempt leads to different routes.
  const tolls = users.map((_, cell) => Math.imul(cell + 1, 0x9e3779b1 * (attempt + 1)) >>> 30);
  const legs = numbers.slice(1).map((): Cell[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    const cost = (cell: Cell) => (CELL_COST + tolls[cell]!) * (1 + users[cell]! * (1 + round / 4));
    for (const [index, old] of legs.entries()) {
      for (const cell of old) users[cell]!--;
      const leg = cheapestLeg(deducer, numbers[index]!, numbers[index + 1]!, cost);
      if (!leg) return undefined;
      for (const cell of leg) users[cell]!++;
      legs[index] = leg;
    }
    if (users.every((count) => count < 2)) return [numbers[0]!, ...legs.flat()];
    users.forEach((count, cell) => (tolls[cell]! += count > 1 ? CELL_COST : 0));
  }
  return undefined;
}

/** The cells after `start`, up to and including `goal`. */
function cheapestLeg(
  { grid, trail, rules }: Deducer,
  start: Cell,
  goal: Cell,
  cost: (cell: Cell) => number,
): Cell[] | undefined {
  const total = new Float64Array(grid.cellCount).fill(Infinity);
  const cameFrom = new Int32Array(grid.cellCount);
  const queue = [start];
  total[start] = 0;
  for (const cell of queue) {
    if (total[cell]! >= total[goal]!) continue;
    for (let side = 0; side < SIDES; side++) {
      if (trail.hasCross(grid.edge(cell, side))) continue;
      const next = grid.beside(cell, side);
      const price = total[cell]! + cost(next);
      if ((rules.tags[next] && next !== goal) || price >= total[next]!) continue;
      total[next] = price;
      cameFrom[next] = cell;
      queue.push(next);
    }
  }
  if (total[goal] === Infinity) return undefined;
  const leg: Cell[] = [];
  for (let cell = goal; cell !== start; cell = cameFrom[cell]!) leg.push(cell);
  return leg.reverse();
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
