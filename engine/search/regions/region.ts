import type { Cell } from '../../core/puzzle';
import type { Deducer } from '../deducer';
import { NO_CELL, SIDES, type EdgeId, type Grid } from '../grid';
import { cross, type Literal } from '../literal';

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

/** The crosses that fence a region in. */
export function fenceOf({ grid, trail }: Deducer, region: Cell[]): Literal[] {
  const closed = exitsOf(grid, region).filter(({ edge }) => trail.hasCross(edge));
  return closed.map(({ edge }) => cross(edge));
}
