export type DeadEnds = ReturnType<typeof deadEndsFor>;

/**
 * The frontiers from which a sweep has found no way on: up to 2 ** `bits`, of up to `width` words.
 * Each is kept whole, so that none is taken for another. One that is overwritten only costs work.
 */
export function deadEndsFor(width: number, bits: number) {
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
