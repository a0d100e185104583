import type { Cell, Edge } from '../../core/puzzle';
import type { Deducer } from '../deducer';
import type { Conflict } from '../rule';
import { NO_CELL, SIDES } from '../grid';
import { fenceOf } from './region';

/**
 * Finds a pocket: required cells that one closed tour cannot visit, because they are fenced off
 * or hang from a single cell. A path counts as a tour once a `link` joins its two ends.
 *
 * This is Tarjan's search for cut vertices, from a required cell.
 */
export function findPocket(deducer: Deducer, link?: Edge): Conflict | undefined {
  const { grid, trail, rules, fragments } = deducer;
  const root = link?.[0] ?? rules.required.indexOf(1);
  if (root === -1) return undefined;
  /** Cells in the order visited, so that every subtree is one slice. */
  const visited: Cell[] = [];
  const order = new Int32Array(grid.cellCount);
  const earliest = new Int32Array(grid.cellCount);
  const requiredBelow = new Int32Array(grid.cellCount);
  const nextSide = new Uint8Array(grid.cellCount);
  const stack: Cell[] = [];

  const enter = (cell: Cell) => {
    order[cell] = earliest[cell] = visited.push(cell);
    requiredBelow[cell] = rules.required[cell]!;
    stack.push(cell);
  };
  const pocket = (cells: Cell[]): Conflict => {
    return { rule: 'pocket', cells, premises: fenceOf(deducer, cells) };
  };

  enter(root);
  if (link) enter(link[1]);
  for (;;) {
    const cell = stack[stack.length - 1]!;
    if (nextSide[cell]! < SIDES) {
      const slot = cell * SIDES + nextSide[cell]!++;
      if (trail.hasCross(grid.edgeAt[slot]!)) continue;
      const other = grid.cellBeside[slot]!;
      if (order[other] === 0) enter(other);
      else earliest[cell] = Math.min(earliest[cell]!, order[other]!);
      continue;
    }

    stack.pop();
    const parent = stack[stack.length - 1] ?? NO_CELL;
    if (parent === NO_CELL) {
      return requiredBelow[root]! < fragments.totalWeight ? pocket(visited) : undefined;
    }
    const inside = requiredBelow[cell]!;
    const beyond = fragments.totalWeight - inside - rules.required[parent]!;
    if (earliest[cell]! >= order[parent]! && inside > 0 && beyond > 0) {
      return pocket(visited.slice(order[cell]! - 1));
    }
    earliest[parent] = Math.min(earliest[parent]!, earliest[cell]!);
    requiredBelow[parent]! += inside;
  }
}
