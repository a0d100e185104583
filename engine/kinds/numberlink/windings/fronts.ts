import type { Gate, Step } from './gates';

/** A strand's name is its pair's number or, from here up, the arch that it is a foot of. */
export const FIRST_ARCH = 64;
/**
 * A gate's state is one integer: its place in this many low bits, and the room that it has left
 * above them.
 */
export const PLACE_BITS = 6;
export const PLACE_MASK = 63;

/**
 * The strands that cross the scan line, from left to right, and the state of each open gate. A
 * gate's place says where it is among the strands: 2i + 1 is on strand i, and the even places are
 * the gaps.
 */
export interface Front {
  length: number;
  strands: Int16Array;
  gates: Int16Array;
}

export const strandsBetween = (a: number, b: number) =>
  a < b ? (b >> 1) - ((a + 1) >> 1) : a > b ? (a >> 1) - ((b + 1) >> 1) : 0;

export const copyOf = ({ length, strands, gates }: Front): Front => ({
  length,
  strands: strands.slice(),
  gates: gates.slice(),
});

/** The work that is left. One unit is about the time that `sweep` takes to visit a cell. */
export interface Fuel {
  left: number;
}

/**
 * Calls `take` with each front at `stop` pegs that follows from `start`, a front at `depth` pegs.
 * The front's arrays are reused, so `take` must copy what it keeps. Returns true if `take` or the
 * fuel stopped it early.
 */
export type EnumerateFronts = (stop: number, take: Take, depth?: number, start?: Front) => boolean;
type Take = (front: Front) => boolean | void;

export const WORK_PER_FRONT = 4;

/**
 * Returns a depth-first enumerator of the fronts along `steps`. At each peg, `setOut` and `arrive`
 * are the two cases that `windings.ts` describes.
 */
export function frontEnumerator(
  steps: Step[],
  allGates: Gate[],
  mostStrands: number,
  fuel: Fuel,
): EnumerateFronts {
  const rooms = Int16Array.from(allGates, ({ room }) => room << PLACE_BITS);
  const fronts = [...steps, 0].map((): Front => ({
    length: 0,
    strands: new Int16Array(mostStrands),
    gates: rooms.slice(),
  }));
  const scratch = steps.map(() => new Int16Array(mostStrands));
  let lastDepth = 0;
  let take: Take;

  /** This, `setOut` and `arrive` return true to stop. */
  function visit(depth: number): boolean {
    const front = fronts[depth]!;
    if ((fuel.left -= WORK_PER_FRONT) < 0) return true;
    if (depth === lastDepth) return !!take(front);
    const { closing } = steps[depth]!;
    // Each gate that ends at this peg must have room for the strands between it and the peg, which
    // limits the peg's place.
    let first = 0;
    let last = 2 * front.length;
    for (let index = 0; index < closing.length; index++) {
      const state = front.gates[closing[index]!]!;
      const place = state & PLACE_MASK;
      const reach = 2 * (state >> PLACE_BITS) + 1 + (place & 1);
      first = Math.max(first, place - reach);
      last = Math.min(last, place + reach);
    }
    for (let place = first; place <= last; place++)
      if (place & 1 ? arrive(depth, place >> 1) : setOut(depth, place >> 1)) return true;
    return false;
  }

  function setOut(depth: number, gap: number) {
    const { length, strands, gates } = fronts[depth]!;
    const { closing, pair } = steps[depth]!;
    let mostArches = (mostStrands - length - 1) >> 1;
    for (let index = 0; index < closing.length; index++) {
      const state = gates[closing[index]!]!;
      const spare = (state >> PLACE_BITS) - strandsBetween(state & PLACE_MASK, 2 * gap);
      mostArches = Math.min(mostArches, spare);
    }
    const next = fronts[depth + 1]!;
    for (let arches = 0; arches <= mostArches; arches++) {
      let count = 0;
      for (; count < gap; count++) next.strands[count] = strands[count]!;
      for (let ring = -arches; ring <= arches; ring++)
        next.strands[count++] = ring ? FIRST_ARCH + depth * mostStrands + Math.abs(ring) : pair;
      for (let index = gap; index < length; index++) next.strands[count++] = strands[index]!;
      next.length = count;
      if (hasCrossingPairs(next)) continue;
      if (!moveGates(depth, 2 * gap, 0, 2 * arches + 1)) break;
      if (visit(depth + 1)) return true;
    }
    return false;
  }

  function arrive(depth: number, strand: number) {
    const { length, strands } = fronts[depth]!;
    const { pair } = steps[depth]!;
    if (strands[strand]! < FIRST_ARCH && strands[strand] !== pair) return false;
    const next = fronts[depth + 1]!;
    const names = scratch[depth]!;
    for (let index = 0; index < length; index++) names[index] = strands[index]!;
    for (let first = strand, last = strand; first >= 0 && last < length; first--, last++) {
      const other = first === last ? pair : names[last]!;
      const high = Math.max(names[first]!, other);
      const low = Math.min(names[first]!, other);
      if (high < FIRST_ARCH ? high !== low : high === low) break;

      let count = 0;
      for (let index = 0; index < length; index++) {
        if (names[index] === high) names[index] = low;
        if (index < first || index > last) next.strands[count++] = names[index]!;
      }
      next.length = count;
      if (hasCrossingPairs(next)) continue;
      if (!moveGates(depth, 2 * first, last - first + 1, 0)) break;
      if (visit(depth + 1)) return true;
    }
    return false;
  }

  /**
   * Updates the gates when `lost` strands just after the place `start` are replaced by `gained`. A
   * gate on the wrong side of the peg is pushed across the strands between, and loses that much
   * room. Returns false if one runs out.
   */
  function moveGates(depth: number, start: number, lost: number, gained: number): boolean {
    const { left, right, opening } = steps[depth]!;
    const before = fronts[depth]!.gates;
    const after = fronts[depth + 1]!.gates;
    for (let index = 0; index < opening.length; index++) {
      const gate = opening[index]!;
      if ((after[gate] = rooms[gate]! - ((lost >> 1) << PLACE_BITS) + start + gained) < 0)
        return false;
    }
    for (let index = 0; index < left.length; index++) {
      const gate = left[index]!;
      const push = Math.max(0, (before[gate]! & PLACE_MASK) - start);
      if ((after[gate] = before[gate]! - ((push >> 1) << PLACE_BITS) - push) < 0) return false;
    }
    const stop = start + 2 * lost;
    const shift = 2 * (gained - lost);
    for (let index = 0; index < right.length; index++) {
      const gate = right[index]!;
      const push = Math.max(0, stop - (before[gate]! & PLACE_MASK));
      if ((after[gate] = before[gate]! - ((push >> 1) << PLACE_BITS) + push + shift) < 0)
        return false;
    }
    return true;
  }

  return (stop, taker, depth = 0, start = fronts[0]!) => {
    lastDepth = stop;
    take = taker;
    const front = fronts[depth]!;
    front.length = start.length;
    front.strands.set(start.strands);
    front.gates.set(start.gates);
    return visit(depth);
  };
}

const words = () => new Int32Array(32);
/** Scratch space, by depth of arch: the arch, and `seen` and `shutIn` as they stood outside it. */
const arches = words();
const seenOutside = words();
const shutInOutside = words();
/** By pair: those that had been seen before its first strand. */
const seenBefore = words();

/**
 * Whether two pairs alternate along a front, as in A B A B, with no arch to separate any of the
 * four strands from the rest. Such pairs would have to cross. Pairs above 31 are not checked.
 */
function hasCrossingPairs({ length, strands }: Front): boolean {
  let seen = 0;
  /** The pairs with a strand between the two of another pair. */
  let shutIn = 0;
  for (let index = 0, depth = 0; index < length; index++) {
    const name = strands[index]!;
    if (name < 32) {
      const bit = 1 << name;
      if (shutIn & bit) return true;
      if (seen & bit) shutIn |= seen & ~seenBefore[name]!;
      else seenBefore[name] = seen;
      seen |= bit;
    } else if (depth && arches[depth - 1] === name) {
      seen = seenOutside[--depth]!;
      shutIn = shutInOutside[depth]!;
    } else if (name >= FIRST_ARCH) {
      arches[depth] = name;
      seenOutside[depth] = seen;
      shutInOutside[depth++] = shutIn;
      seen = shutIn = 0;
    }
  }
  return false;
}
