import type { Cell } from '../../../core/puzzle';
import { scramble, type Random } from '../../../core/random';
import { DEGREES, EAST, NORTH, SOUTH, SOUTH_EAST, WEST, type Linkage } from '../linkage';

export type Patch = [top: number, left: number, height: number, width: number];

/** The cells that may be visited, over all the fillings of one patch. */
const WORK = 3000;
const MOST_FILLINGS = 8;
/** After this many repeated fillings, the patch probably has no more to give. */
const MOST_REPEATS = 3;
/**
 * Hashes of the states that could not be completed. A collision only loses a filling, and always
 * the same one, so seeds are safe.
 */
const dead = new Int32Array(1 << 11);

/**
 * Redraws a patch of a linkage at random, with no U-turn, keeping the lines that enter it. Returns
 * a few results, each with `morePairs` more pairs. They may hold closed loops, which the caller
 * must reject.
 */
export function refill(
  linkage: Linkage,
  patch: Patch,
  morePairs: number,
  random: Random,
): Linkage[] {
  const filler = new Filler(linkage, patch, random);
  const { cells, tiles } = filler;
  const blank = tiles.slice();
  const endCount =
    2 * morePairs + cells.filter((cell) => DEGREES[linkage.tiles[cell]!] === 1).length;
  const linkages = [linkage];
  dead.fill(0);
  for (
    let repeats = 0;
    repeats < MOST_REPEATS && linkages.length <= MOST_FILLINGS;
    tiles.set(blank)
  ) {
    if (!filler.visit(0, endCount, 0) || filler.work < 0) break;
    if (linkages.some((other) => cells.every((cell) => other.tiles[cell] === tiles[cell])))
      repeats++;
    else linkages.push({ ...linkage, tiles: tiles.slice() });
  }
  return linkages.slice(1);
}

/**
 * A backtracking search over the patch's cells. It is a class because V8 inlines methods here, but
 * not closures.
 */
class Filler {
  readonly tiles: Uint8Array;
  readonly cells: Cell[] = [];
  work = WORK;
  /** By place in `cells`: the sides, of east and south, that stay within the patch. */
  private readonly ways: number[] = [];
  private readonly cols: number;
  private readonly recentMask: number;

  constructor(
    { cols, tiles }: Linkage,
    [top, left, height, width]: Patch,
    private readonly random: Random,
  ) {
    this.cols = cols;
    this.tiles = tiles.slice();
    this.recentMask = (1 << (2 * width + 2)) - 1;
    for (let row = 0; row < height; row++)
      for (let col = 0; col < width; col++) {
        const cell = (top + row) * cols + left + col;
        const onward = (col + 1 < width ? EAST : 0) | (row + 1 < height ? SOUTH : 0);
        this.tiles[cell]! &= ~(onward | (col && WEST) | (row && NORTH));
        this.cells.push(cell);
        this.ways.push(onward);
      }
  }

  /**
   * Returns true once the patch is filled or the work has run out. `ends` is how many path ends are
   * still to be placed, and `recent` holds the sides added to the last row of cells, two bits each.
   */
  visit(place: number, ends: number, recent: number): boolean {
    const { cells, tiles, cols, recentMask } = this;
    if (place === cells.length) return ends === 0;
    if (--this.work < 0) return true;
    const cell = cells[place]!;
    const degree = DEGREES[tiles[cell]!]!;
    if (degree === 2) return this.visit(place + 1, ends, (recent << 2) & recentMask);
    const key = scramble(recent + Math.imul(place * 256 + ends + 1, 0x9e3779b1));
    const slot = key & (dead.length - 1);
    if (dead[slot] === key) return false;

    const col = cell % cols;
    const room = col + 1 < cols && cell + cols + 1 < tiles.length ? 2 - this.linesRound(cell) : 2;
    let open = this.ways[place]!;
    if (
      open & EAST &&
      (DEGREES[tiles[cell + 1]!] === 2 || (cell >= cols && this.linesRound(cell - cols) > 1))
    )
      open ^= EAST;
    if (
      open & SOUTH &&
      (DEGREES[tiles[cell + cols]!] === 2 || (col && this.linesRound(cell - 1) > 1))
    )
      open ^= SOUTH;
    // An end is tried first just often enough to spread the ends over the patch.
    const roll = this.random.below(2 * (cells.length - place));
    const first = roll < 2 * ends === (degree === 0) ? 1 : 0;
    for (let choice = first; choice < first + 3; choice++) {
      const added = choice % 3 ? 1 + ((choice ^ roll) & 1) : degree ? 0 : SOUTH_EAST;
      const endsLeft = ends - 2 + degree + DEGREES[added]!;
      if (added & ~open || endsLeft < 0 || DEGREES[added]! > room) continue;
      this.toggle(cell, added);
      if (this.visit(place + 1, endsLeft, ((recent << 2) | added) & recentMask)) return true;
      this.toggle(cell, added);
    }
    dead[slot] = key;
    return false;
  }

  /** How many sides have a line, of the unit square whose north-west cell this is. */
  private linesRound(cell: Cell) {
    const { tiles, cols } = this;
    return DEGREES[(tiles[cell]! & SOUTH_EAST) | (tiles[cell + cols + 1]! & (WEST | NORTH))]!;
  }

  private toggle(cell: Cell, sides: number) {
    const { tiles, cols } = this;
    tiles[cell]! ^= sides;
    if (sides & EAST) tiles[cell + 1]! ^= WEST;
    if (sides & SOUTH) tiles[cell + cols]! ^= NORTH;
  }
}
