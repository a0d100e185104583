import type { Deducer } from './deducer';
import { cross, line, not, type Literal } from './literal';

/**
 * Supposes each open edge both ways, and settles it whenever one way fails, until none does.
 * Returns false on a contradiction.
 */
export function probe(deducer: Deducer): boolean {
  const { trail, grid } = deducer;
  /** By literal: the trail's length when it last followed from a supposition that stood. */
  const stoodAt = new Int32Array(trail.holds.length).fill(-1);

  function stands(literal: Literal): boolean {
    const start = trail.length;
    if (stoodAt[literal] === start) return true;
    const stood = deducer.suppose(literal);
    if (stood) for (let at = start; at < trail.length; at++) stoodAt[trail.literals[at]!] = start;
    deducer.backtrack(0);
    return stood;
  }

  for (
    let edge = 0, quiet = 0;
    quiet < grid.edgeCount;
    edge = (edge + 1) % grid.edgeCount, quiet++
  ) {
    if (!trail.isOpen(edge)) continue;
    const fallen = !stands(line(edge))
      ? line(edge)
      : !stands(cross(edge))
        ? cross(edge)
        : undefined;
    if (fallen === undefined) continue;
    if (!deducer.give([not(fallen)])) return false;
    quiet = 0;
  }
  return true;
}
