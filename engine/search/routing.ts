import type { Cell, Edge } from '../core/puzzle';
import { SIDES } from './grid';
import type { Propagator } from './propagator';

const ROUNDS = 40;
const CELL_COST = 4;

/**
 * Joins each two `ends` as a circuit router would: it reroutes each leg in turn, raising the cost
 * of shared cells until no two legs share one. A leg leaves out its first cell.
 */
export function routeLegs(
  propagator: Propagator,
  ends: Edge[],
  attempt: number,
  rounds = ROUNDS,
): Cell[][] | undefined {
  const users = new Int32Array(propagator.grid.cellCount);
  // Each attempt adds different small costs to the cells, so that it finds different routes.
  const tolls = users.map((_, cell) => Math.imul(cell + 1, 0x9e3779b1 * (attempt + 1)) >>> 30);
  const legs = ends.map((): Cell[] => []);
  for (let round = 0; round < rounds; round++) {
    const cost = (cell: Cell) => (CELL_COST + tolls[cell]!) * (1 + users[cell]! * (1 + round / 4));
    for (const [index, old] of legs.entries()) {
      for (const cell of old) users[cell]!--;
      const leg = cheapestLeg(propagator, ...ends[index]!, cost);
      if (!leg) return undefined;
      for (const cell of leg) users[cell]!++;
      legs[index] = leg;
    }
    if (users.every((count) => count < 2)) return legs;
    users.forEach((count, cell) => (tolls[cell]! += count > 1 ? CELL_COST : 0));
  }
  return undefined;
}

/** The cells after `start`, up to and including `goal`. */
function cheapestLeg(
  { grid, trail, rules }: Propagator,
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
