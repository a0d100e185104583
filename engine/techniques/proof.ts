import { edgeOf, type Literal } from '../search/literal';
import type { Trail } from '../search/trail';

/**
 * All that some conclusions rest on, themselves included, in the order it became known.
 * What was known before trail position `since` is taken as read, and returned apart.
 */
export function proofOf(trail: Trail, conclusions: Literal[], since: number) {
  const positionOf = (literal: Literal) => trail.position[edgeOf(literal)]!;
  const involved = new Set(conclusions);
  for (const literal of involved) {
    if (positionOf(literal) >= since)
      for (const premise of trail.premises(literal)) involved.add(premise);
  }
  const ordered = [...involved].sort((a, b) => positionOf(a) - positionOf(b));
  return {
    known: ordered.filter((literal) => positionOf(literal) >= 0 && positionOf(literal) < since),
    steps: ordered.filter((literal) => positionOf(literal) >= since),
  };
}
