import { FIRST_ARCH, type Front } from './front';

const words = () => new Int32Array(32);
/** By depth of arch: the arch, and the two sets of pairs as they stood outside it. */
const arches = words();
const seenOutside = words();
const shutInOutside = words();
/** By pair: those that had been seen before its first strand. */
const seenBefore = words();

/**
 * Whether two pairs alternate along a front with no arch to part any of their four strands from
 * the rest. Such pairs must cross. Pairs beyond the bits go unchecked.
 */
export function isTangled({ length, strands }: Front): boolean {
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
