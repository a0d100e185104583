import type { Cell, Edge } from '../../core/puzzle';
import type { Deducer } from '../deducer';
import type { Conflict } from '../rule';
import { SIDES } from '../grid';
import { exitsOf, fenceOf } from './region';

/**
 * Finds two numbers that must be joined next to each other but no longer can be: every way
 * between them is crossed out, or runs into line that belongs to another number.
 */
export function findCutOff(deducer: Deducer, legs: Edge[]): Conflict | undefined {
  const reachedOnLeg = new Int32Array(deducer.grid.cellCount);
  for (const [index, leg] of legs.entries()) {
    const region = explore(deducer, leg, reachedOnLeg, index + 1);
    if (region) return cutOff(deducer, leg, region);
  }
  return undefined;
}

/** Returns all that the leg's start can reach, unless that includes its goal. */
function explore(
  { grid, trail, rules, fragments }: Deducer,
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

function cutOff(deducer: Deducer, leg: Edge, region: Cell[]): Conflict {
  const { grid, trail, fragments } = deducer;
  const premises = fenceOf(deducer, region);
  for (const { edge, outside } of exitsOf(grid, region)) {
    if (trail.isOpen(edge)) fragments.walk(outside, trail.length, true, premises);
  }
  return { rule: 'cut-off', cells: [...leg], premises };
}
