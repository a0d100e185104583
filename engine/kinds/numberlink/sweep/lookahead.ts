import { countBits } from '../../../core/bits';
import type { Cell, Size } from '../../../core/puzzle';
import { bitOf, type FrontierTest } from './pruning';
import { FIRST_ARCH } from './sweep';

/**
 * Testing every cut is slow. Of the frontiers that pass the cuts that have worked before, one in
 * this many is tested against all.
 */
const TRIAL_INTERVAL = 64;
/** Each arch needs a bit of a 32-bit integer, and takes two columns. */
const MOST_COLS = 60;

interface Row {
  /** The cuts that have ruled out a frontier. One that does so again moves towards the front. */
  proven: Cut[];
  cuts?: Cut[];
  untried: number;
}

/**
 * A stronger and slower frontier test than `rimCutTest`, for the solver's long sweeps. It holds for
 * any linkage, canonical or not.
 *
 * The undrawn rows form a disc, and each arch is a bridge outside the disc that can carry one line.
 * The "shore" is the part of the disc's top edge that lies under no arch. A pair with both ends on
 * the shore is a "chord": its path splits the disc in two. The frontier is hopeless if two chords
 * must cross, or if more lines must pass some cut than it has room for.
 */
export function lookahead(
  size: Size,
  numbers: Uint16Array,
  trialInterval = TRIAL_INTERVAL,
): FrontierTest {
  const { cols } = size;
  if (cols < 2 || cols > MOST_COLS) return () => false;
  const words = () => new Int32Array(128);
  const rowsMet: Row[] = [];
  /**
   * By column, with the rim last, as sets of bits: the pair of its loose end, the pairs with one
   * loose end to its west, and the arches over it.
   */
  const own = words();
  const westOf = words();
  const arches = words();
  /** 1 where a pair's loose end takes the cell below it. */
  const taken = words();
  /** From the west: the pair of each end on the shore, and its column. */
  const shore = words();
  const shoreCols = words();
  let shoreLength = 0;
  /** Four words each: its pair, the columns of its ends, and the lone ends between them. */
  const chords = words();
  let chordCount = 0;
  /** The pairs with just one end on the shore. */
  let lone = 0;
  /** The pairs with a number that a loose end is about to enter. */
  let entered = 0;
  const stack = words();
  const stackedBits = words();

  function isHopeless(first: Cell, ends: Int32Array): boolean {
    const row = (rowsMet[first] ??= { proven: [], untried: 0 });
    survey(first, ends);
    if (!findChords()) return true;

    const { proven } = row;
    for (let rank = 0; rank < proven.length; rank++) {
      const cut = proven[rank]!;
      if (!isTooNarrow(cut)) continue;
      proven[rank] = proven[rank >> 1]!;
      proven[rank >> 1] = cut;
      return true;
    }
    if (++row.untried < trialInterval) return false;
    row.cuts ??= cutsFrom(first, size, numbers);
    for (const cut of row.cuts) if (isTooNarrow(cut)) return proven.push(cut) > 0;
    row.untried = 0;
    return false;
  }

  function survey(first: Cell, ends: Int32Array) {
    shoreLength = lone = entered = 0;
    let passed = 0;
    for (let col = 0, depth = 0, over = 0, nextArch = 1; col < cols; col++) {
      const name = ends[col]!;
      const number = numbers[first + col]!;
      const bit = bitOf(name);
      arches[col] = over;
      own[col] = bit;
      westOf[col] = passed;
      taken[col] = bit && !number ? 1 : 0;
      passed ^= bit;
      if (name) entered |= bitOf(number);
      if (name < FIRST_ARCH) {
        const landed = over || (name && number) ? 0 : bit | bitOf(number);
        if (!landed) continue;
        shoreCols[shoreLength] = col;
        lone ^= shore[shoreLength++] = landed;
      } else if (depth && stack[depth - 1] === name) arches[col] = over ^= stackedBits[--depth]!;
      else {
        stack[depth] = name;
        over |= stackedBits[depth++] = nextArch;
        nextArch <<= 1;
      }
    }
    westOf[cols] = passed;
  }

  /** Gives false if two chords would cross. */
  function findChords(): boolean {
    let word = 0;
    for (let index = 0, depth = 0, passed = 0; index < shoreLength; index++) {
      const bit = shore[index]!;
      passed ^= bit;
      if (bit & lone) continue;
      if (bit & passed) {
        stack[depth] = index;
        stackedBits[depth++] = passed;
        continue;
      }
      const start = stack[--depth]!;
      if (shore[start] !== bit) return false;
      chords[word++] = bit;
      chords[word++] = shoreCols[start]!;
      chords[word++] = shoreCols[index]!;
      chords[word++] = (passed ^ stackedBits[depth]!) & lone;
    }
    chordCount = word >> 2;
    return true;
  }

  /**
   * A pair with an end on each side of the cut needs one of its cells, or an arch that spans just
   * one of its ends. A chord with both ends on one side needs two cells, if it must cross the cut
   * and come back to let another line reach the cut.
   */
  function isTooNarrow({ from, to, room, within, clear }: Cut): boolean {
    const free = clear & ~(own[from]! | own[to]!);
    const astride = (westOf[from]! ^ westOf[to]! ^ within) & free;
    const bridges = countBits(arches[from]! ^ arches[to]!);
    let spare = room + bridges - taken[from]! - taken[to]! - countBits(astride);
    if (spare >= 2 * chordCount || arches[from]! & arches[to]!) return spare < 0;
    // A number that a loose end is entering may reach the rest of its line only through the drawn
    // rows, so it is not counted.
    const reaching = astride | ~(free | entered);
    for (let word = 0; word < 4 * chordCount; word += 4) {
      const isBetween = chords[word + 1]! < from && from < chords[word + 2]!;
      const shutOff = chords[word + 3]! ^ (isBetween ? lone : 0);
      if (chords[word]! & free & ~astride && shutOff & reaching) spare -= 2;
    }
    return spare < 0;
  }

  return isHopeless;
}

/**
 * A chain of king's moves through the undrawn rows, from one column of the top row to a later one,
 * or to the rim. No path can cross it without taking one of its cells. Sets of pairs have a bit for
 * each pair.
 */
export interface Cut {
  from: number;
  /** The column where it ends, or the count of columns if it ends at the rim. */
  to: number;
  /** How many of its cells hold no number. */
  room: number;
  /** The pairs with just one number on the same side as the columns between its two ends. */
  within: number;
  /** The pairs with no number on it. */
  clear: number;
}

/**
 * A cut that is still being extended. `within` has the pairs whose numbers it has passed above an
 * odd number of times.
 */
interface Chain extends Omit<Cut, 'from' | 'to'> {
  cell: Cell;
}

/** More cuts than these, or wider ones, rule out hardly any more frontiers. */
const [CHAINS_PER_CELL, MOST_ROOM] = [3, 8];

/** The narrowest cuts from the row that starts at `first`. Cells are numbered as in `sweep`. */
function cutsFrom(first: Cell, { rows, cols }: Size, numbers: Uint16Array): Cut[] {
  const stride = cols + 1;
  const pastLast = (rows + 1) * stride + 1;
  /** By cell: the pairs with just one number in it or straight below it. */
  const under = new Int32Array(pastLast + stride);
  for (let cell = pastLast - 1; cell >= first; cell--)
    under[cell] = under[cell + stride]! ^ bitOf(numbers[cell]!);
  const westOf = [0];
  for (let col = 0; col < cols; col++) westOf.push(westOf[col]! ^ under[first + col]!);

  const cuts: Cut[] = [];
  for (let from = 0; from < cols; from++) {
    const chainsAt = new Array<Chain[] | undefined>(pastLast);
    const byRoom = Array.from({ length: MOST_ROOM + 1 }, (): Chain[] => []);
    const found: Cut[] = [];

    const reach = (cell: Cell, room: number, within: number, clear: number) => {
      if (!numbers[cell]) room++;
      clear &= ~bitOf(numbers[cell]!);
      within &= clear;
      const rivals = (chainsAt[cell] ??= []);
      if (room > MOST_ROOM || rivals.length === CHAINS_PER_CELL) return;
      for (const rival of rivals)
        if (!(clear & ~rival.clear) && (rival.within & clear) === within) return;
      const chain = { cell, room, within, clear };
      rivals.push(chain);
      byRoom[room]!.push(chain);
    };
    const finish = (to: number, { room, within, clear }: Chain, passed = 0) => {
      within = (within ^ passed ^ westOf[from]! ^ westOf[to]!) & clear;
      if (!found.some((old) => old.to === to && old.within === within && old.clear === clear))
        found.push({ from, to, room, within, clear });
    };

    reach(first + from, 0, 0, -1);
    for (const chains of byRoom)
      for (const chain of chains) {
        const { cell, room, within, clear } = chain;
        const col = (cell - first) % stride;
        if (cell < first + cols && col !== from) {
          if (col > from) finish(col, chain);
          if (!numbers[cell]) continue;
        }
        if (col === cols - 1) finish(cols, chain, under[cell]);
        else if (col === 0 || cell + stride >= pastLast) finish(cols, chain);
        for (let next = cell - stride; next <= cell + stride && next < pastLast; next += stride) {
          if (next < first) continue;
          if (col > 0) reach(next - 1, room, within ^ under[next - 1]!, clear);
          reach(next, room, within, clear);
          if (col < cols - 1) reach(next + 1, room, within ^ under[cell]!, clear);
        }
      }
    cuts.push(...found);
  }
  return cuts.sort((a, b) => a.room - b.room);
}
