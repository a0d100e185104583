import type { Deducer } from './deducer';
import { cross, line, not, type Literal } from './literal';

/**
 * Supposes each open edge both ways, and settles it whenever one way fails, until none does.
 * Returns false on a contradiction. Given a known solution, as `isTrue` by literal, it skips the
 * values in it, which cannot fail.
 */
export function probe(deducer: Deducer, isTrue?: Uint8Array): boolean {
  const { trail, grid } = deducer;
  /** By literal: the trail's length when it last followed from a supposition that stood. */
  const stoodAt = new Int32Array(trail.holds.length).fill(-1);

  function stands(literal: Literal): boolean {
    const start = trail.length;
    if (isTrue?.[literal] || stoodAt[literal] === start) return true;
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

/** Every open literal that the direct rules refute. The deducer is left as it was. */
export function refutedLiterals(deducer: Deducer): Literal[] {
  const { trail, grid } = deducer;
  const refuted: Literal[] = [];
  // What follows from a supposition that stands cannot fall by itself.
  const stands = new Uint8Array(trail.holds.length);
  const start = trail.length;
  for (let edge = 0; edge < grid.edgeCount; edge++) {
    if (!trail.isOpen(edge)) continue;
    for (let literal = line(edge); literal <= cross(edge); literal++) {
      if (stands[literal]) continue;
      if (!deducer.suppose(literal)) refuted.push(literal);
      else for (let at = start; at < trail.length; at++) stands[trail.literals[at]!] = 1;
      deducer.backtrack(0);
    }
  }
  return refuted;
}
