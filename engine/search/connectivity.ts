import type { Cell, Edge } from '../core/puzzle';
import { cross, NO_CELL, SIDES, type EdgeId, type Grid, type Literal } from './grid';
import type { Propagator } from './propagator';
import type { Conflict } from './rules';

/** The cells that can be reached from `starts` by the edges that `mayPass` allows. */
export function flood(
  { cellCount, edgeAt, cellBeside }: Grid,
  starts: Cell[],
  mayPass: (edge: EdgeId, from: Cell, to: Cell) => boolean,
): Cell[] {
  const reached = new Uint8Array(cellCount);
  const region = [...starts];
  for (const start of starts) reached[start] = 1;
  for (const cell of region) {
    for (let slot = cell * SIDES, end = slot + SIDES; slot < end; slot++) {
      const other = cellBeside[slot]!;
      if (other === NO_CELL || reached[other] || !mayPass(edgeAt[slot]!, cell, other)) continue;
      reached[other] = 1;
      region.push(other);
    }
  }
  return region;
}

export interface Exit {
  edge: EdgeId;
  inside: Cell;
  outside: Cell;
}

/** The edges with one cell in the region and one outside it. */
export function exitsOf({ cellCount, edgeAt, cellBeside }: Grid, region: Cell[]): Exit[] {
  const inRegion = new Uint8Array(cellCount);
  for (const cell of region) inRegion[cell] = 1;
  const exits: Exit[] = [];
  for (const inside of region) {
    for (let slot = inside * SIDES, end = slot + SIDES; slot < end; slot++) {
      const outside = cellBeside[slot]!;
      if (outside === NO_CELL || inRegion[outside]) continue;
      exits.push({ edge: edgeAt[slot]!, inside, outside });
    }
  }
  return exits;
}

/** The crosses on a region's exits. */
function crossesAround({ grid, trail }: Propagator, region: Cell[]): Literal[] {
  const closed = exitsOf(grid, region).filter(({ edge }) => trail.hasCross(edge));
  return closed.map(({ edge }) => cross(edge));
}

/**
 * Finds a pocket: required cells that one closed tour cannot visit, because they are cut off or
 * joined to the rest by a single cell. A path counts as a tour once `link` joins its two ends.
 *
 * This is Tarjan's search for cut vertices, from a required cell.
 */
export function findPocket(propagator: Propagator, link?: Edge): Conflict | undefined {
  const { grid, trail, rules, fragments } = propagator;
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
    return { rule: 'pocket', cells, premises: crossesAround(propagator, cells) };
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

/**
 * Finds two numbers that must be joined next to each other but no longer can be: every way
 * between them is crossed out, or runs into line that belongs to another number.
 */
export function findCutOff(propagator: Propagator, legs: Edge[]): Conflict | undefined {
  const reachedOnLeg = new Int32Array(propagator.grid.cellCount);
  for (const [index, leg] of legs.entries()) {
    const region = explore(propagator, leg, reachedOnLeg, index + 1);
    if (region) return cutOff(propagator, leg, region);
  }
  return undefined;
}

/** Returns all that the leg's start can reach, unless that includes its goal. */
function explore(
  { grid, trail, rules, fragments }: Propagator,
  [start, goal]: Edge,
  reachedOnLeg: Int32Array,
  leg: number,
): Cell[] | undefined {
  const region = [start];
  reachedOnLeg[start] = leg;
  for (const cell of region) {
    for (let slot = cell * SIDES, end = slot + SIDES; slot < end; slot++) {
      const edge = grid.edgeAt[slot]!;
      if (trail.hasCross(edge)) continue;
      const other = grid.cellBeside[slot]!;
      if (other === goal) return undefined;
      if (reachedOnLeg[other] === leg || rules.tags[other]) continue;
      // An open edge leads to a loose end, so the fragment's tag is current.
      const owner = trail.hasLine(edge) ? 0 : fragments.tag[other]!;
      if (owner && owner !== rules.tags[start] && owner !== rules.tags[goal]) continue;
      reachedOnLeg[other] = leg;
      region.push(other);
    }
  }
  return region;
}

function cutOff(propagator: Propagator, leg: Edge, region: Cell[]): Conflict {
  const { grid, trail, fragments } = propagator;
  const premises = crossesAround(propagator, region);
  for (const { edge, outside } of exitsOf(grid, region)) {
    if (trail.isOpen(edge)) fragments.walk(outside, trail.length, true, premises);
  }
  return { rule: 'cut-off', cells: [...leg], premises };
}
