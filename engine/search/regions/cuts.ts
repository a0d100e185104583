import { scramble } from '../../core/random';
import { SIDES, NO_CELL, type EdgeId, type Grid } from '../grid';

/**
 * Groups the usable edges by which cycles they lie on. Edges on no cycle are bridges, and two
 * edges on just the same cycles cut the graph together.
 *
 * Each edge outside a spanning tree gets a scrambled label, and each tree edge the XOR of the
 * labels whose cycles it is on. Labels can collide, so callers confirm a cut by flooding.
 */
export function findCuts(grid: Grid, isUsable: (edge: EdgeId) => boolean) {
  const { order, treeEdge } = spanningForest(grid, isUsable);
  const inTree = new Set(treeEdge);
  const below = new Int32Array(grid.cellCount);
  const groups = new Map<number, EdgeId[]>();
  const label = (edge: EdgeId, value: number) => {
    for (const cell of grid.cellsOf(edge)) below[cell]! ^= value;
    const group = groups.get(value);
    if (group) group.push(edge);
    else groups.set(value, [edge]);
  };
  for (let edge = 0; edge < grid.edgeCount; edge++) {
    if (isUsable(edge) && !inTree.has(edge)) label(edge, scramble(edge + 1));
  }
  for (const cell of order.reverse())
    if (treeEdge[cell] !== grid.rim) label(treeEdge[cell]!, below[cell]!);

  const bridges = groups.get(0) ?? [];
  groups.delete(0);
  return { bridges, groups: [...groups.values()].filter((group) => group.length > 1) };
}

function spanningForest(grid: Grid, isUsable: (edge: EdgeId) => boolean) {
  const treeEdge = new Int32Array(grid.cellCount).fill(grid.rim);
  const reached = new Uint8Array(grid.cellCount);
  const order: number[] = [];
  for (let root = 0, next = 0; root < grid.cellCount; root++) {
    if (reached[root]) continue;
    reached[root] = 1;
    for (order.push(root); next < order.length; next++) {
      for (let side = 0; side < SIDES; side++) {
        const other = grid.beside(order[next]!, side);
        if (other === NO_CELL || reached[other] || !isUsable(grid.edge(order[next]!, side)))
          continue;
        reached[other] = 1;
        treeEdge[other] = grid.edge(order[next]!, side);
        order.push(other);
      }
    }
  }
  return { order, treeEdge };
}
