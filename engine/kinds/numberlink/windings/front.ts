/** A strand is named by its pair or, from here up, by the arch that it is a foot of. */
export const FIRST_ARCH = 64;
/** A gate's state is the room that it has left, above this many bits for its place. */
export const PLACE_BITS = 6;
export const PLACE_MASK = 63;

/**
 * The lines that cross a front, from left to right, and how each open gate stands among them.
 * Place 2i + 1 is on strand i, and the even places are the gaps.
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
