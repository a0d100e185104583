/** Spreads the bits of a 32-bit integer, one to one. */
export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  value = Math.imul(value ^ (value >>> 15), 0x846ca68b);
  return value ^ (value >>> 16);
}

/**
 * Seeded choices in 32-bit integer arithmetic, so that they are the same everywhere.
 * Every puzzle's seed depends on this class: it must never change.
 */
export class Random {
  private counter = 0;
  private key = 0;

  constructor(text: string) {
    // An accented letter can be typed as one character or two, and prints the same.
    const seed = text.normalize('NFC');
    for (let index = 0; index < seed.length; index++) {
      this.counter = scramble(this.counter + seed.charCodeAt(index) + 1);
      this.key = scramble(this.key ^ (this.counter + index));
    }
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    this.counter = (this.counter + 0x9e3779b9) | 0;
    return (scramble(scramble(this.counter) ^ this.key) >>> 1) % bound;
  }

  /** True this many times in a thousand. */
  chance(perMille: number): boolean {
    return this.below(1000) < perMille;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other]!, result[last]!];
    }
    return result;
  }
}
