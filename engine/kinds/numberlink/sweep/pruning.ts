import { countBits } from '../../../core/bits';
import type { Cell, Size } from '../../../core/puzzle';

export type FailureCache = ReturnType<typeof createFailureCache>;

/**
 * A hash table of the frontiers that a sweep could not complete: up to 2 ** `bits` keys, each of up
 * to `width` words. Keys are stored whole, so one is never mistaken for another. Overwriting one
 * only means that its work is done again.
 */
export function createFailureCache(width: number, bits: number) {
  const words = new Uint16Array(width << bits);
  const stamps = new Int32Array(1 << bits);
  let stamp = 1;
  return {
    clear: () => stamp++,
    /** The slot for the key from `start` to `stop`, or -1 if it is there already. */
    slotFor(keys: Uint16Array, start: number, stop: number): number {
      let hash = 0;
      for (let index = start; index < stop; index++)
        hash = Math.imul(hash ^ (hash >>> 15) ^ keys[index]!, 0x9e3779b1);
      const slot = hash >>> (32 - bits);
      if (stamps[slot] !== stamp) return slot;
      for (let word = slot * width; start < stop;) if (words[word++] !== keys[start++]) return slot;
      return -1;
    },
    add(slot: number, keys: Uint16Array, start: number, stop: number) {
      stamps[slot] = stamp;
      for (let word = slot * width; start < stop;) words[word++] = keys[start++]!;
    },
  };
}

/**
 * A chain of king's moves, one cell to a row, from some cell down to the rim. Sets of pairs have a
 * bit for each pair.
 */
interface RimCut {
  /** How many of its cells hold no number. */
  room: number;
  /** The pairs with just one number to its west, in its rows and below. */
  west: number;
  /** The pairs with no number on it. */
  clear: number;
  /** An estimate of the room that it will have to spare, by which the tightest cuts are chosen. */
  slack: number;
}

/** Returns true only if the loose ends above the row that starts at `first` cannot be completed. */
export type FrontierTest = (first: Cell, ends: Int32Array, archesOver: Uint8Array) => boolean;

/** More cuts than these rule out hardly any more frontiers. */
const CUTS_PER_CELL = 3;

/**
 * A pair's bit in a set. Pairs above 30 get none, which weakens a test but never makes it wrong.
 */
export const bitOf = (number: number) => (number > 0 && number <= 30 ? 1 << (number - 1) : 0);

/**
 * The sweep's usual frontier test. It finds the narrowest cuts from each cell down to the rim. A
 * pair with an end on each side of a cut needs one of its cells, or one of the arches over its top,
 * so a frontier with more such pairs than that is hopeless. `numbers` is indexed as in `sweep`.
 */
export function rimCutTest({ rows, cols }: Size, numbers: Uint16Array): FrontierTest {
  const stride = cols + 1;
  const cutsAt: RimCut[][] = Array.from(numbers, () => []);
  let [single, met] = [0, 0];
  for (let first = rows * stride + 1; first > stride; first -= stride) {
    const rims = [0, single].map((west) => [{ room: 0, west, clear: -1, slack: 0 }]);
    for (let cell = first; cell < first + cols; cell++) {
      single ^= bitOf(numbers[cell]!);
      met |= bitOf(numbers[cell]!);
    }
    for (let cell = first, passed = 0; cell < first + cols; cell++) {
      const bit = bitOf(numbers[cell]!);
      const cuts: RimCut[] = [];
      for (let next = cell - 1; next <= cell + 1; next++) {
        const below = cutsAt[next + stride]!;
        for (const rest of below[0] ? below : rims[next < first ? 0 : 1]!) {
          const room = rest.room + (numbers[cell] ? 0 : 1);
          const clear = rest.clear & ~bit;
          const west = (rest.west ^ passed) & clear;
          const slack = 2 * (room - countBits(west & met & ~single)) + countBits(single & ~clear);
          if (!cuts.some((cut) => cut.west === west && cut.clear === clear && cut.room <= room))
            cuts.push({ room, west, clear, slack });
        }
      }
      cutsAt[cell] = cuts.sort((a, b) => a.slack - b.slack).slice(0, CUTS_PER_CELL);
      passed ^= bit;
    }
  }

  return (first, ends, archesOver) => {
    for (let col = 0, passed = 0; col < cols; col++) {
      const own = bitOf(ends[col]!);
      const spare = archesOver[col]! - (own && !numbers[first + col] ? 1 : 0);
      for (const { west, clear, room } of cutsAt[first + col]!)
        if (countBits((passed ^ west) & clear & ~own) > room + spare) return true;
      passed ^= own;
    }
    return false;
  };
}
