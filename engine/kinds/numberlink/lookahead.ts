import type { Cell, Size } from '../../core/puzzle';
import { bitOf, countBits, type FrontierTest } from './edition-2/cuts';
import { FIRST_ARCH } from './edition-2/sweep';
import { fencesFrom, type Fence } from './fences';

/** Of the frontiers that pass the proven fences, one in this many is put to all the others. */
const TRIAL_INTERVAL = 64;
/** Each arch needs a bit. */
const MOST_COLS = 60;

interface Row {
  /** The numbers on the rim below it, clockwise, as bits. */
  rim: number[];
  /** The fences that have stopped a frontier, the busiest first. */
  proven: Fence[];
  fences?: Fence[];
  untried: number;
}

/**
 * Sees that a sweep's frontier leads nowhere, whether or not the lines below it are taut.
 *
 * The rows to come are a disc, and each arch is a bridge outside it that carries one line. Loose
 * ends and numbers that lie on its edge, under no arch, are on the shore. A pair with both ends
 * there is a chord, which parts the board in two.
 */
export function lookahead(
  size: Size,
  numbers: Uint16Array,
  trialInterval = TRIAL_INTERVAL,
): FrontierTest {
  const { rows, cols } = size;
  if (cols < 2 || cols > MOST_COLS) return () => false;
  const words = () => new Int32Array(128);
  const rowsMet: Row[] = [];
  /** By column: the loose end. The next four go by column too, and the rim comes last. */
  const names = words();
  const own = words();
  const westOf = words();
  const arches = words();
  /** 1 where a pair's loose end takes the cell below it. */
  const taken = words();
  /** Clockwise: the pair of each end on the shore, and its column. */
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
    const row = (rowsMet[(first / (cols + 1)) | 0] ??= rowAt(first));
    if (!nameFeet(first, ends)) return true;
    survey(first, row.rim);
    if (!findChords()) return true;

    const { proven } = row;
    for (let rank = 0; rank < proven.length; rank++) {
      const fence = proven[rank]!;
      if (!isTooNarrow(fence)) continue;
      proven[rank] = proven[rank >> 1]!;
      proven[rank >> 1] = fence;
      return true;
    }
    if (++row.untried < trialInterval) return false;
    row.fences ??= fencesFrom(first, size, numbers);
    for (const fence of row.fences) if (isTooNarrow(fence)) return proven.push(fence) > 0;
    row.untried = 0;
    return false;
  }

  function rowAt(first: Cell): Row {
    const stride = cols + 1;
    const corner = rows * stride + 1;
    const rim: Cell[] = [];
    if (first < corner) {
      for (let cell = first + stride; cell < corner; cell += stride) rim.push(cell + cols - 1);
      for (let cell = corner + cols - 1; cell > corner; cell--) rim.push(cell);
      for (let cell = corner; cell > first; cell -= stride) rim.push(cell);
    }
    const bits = rim.map((cell) => bitOf(numbers[cell]!));
    return { rim: bits.filter(Boolean), proven: [], untried: 0 };
  }

  /** An arch with a foot above a number is that pair's already. Gives false if two numbers clash. */
  function nameFeet(first: Cell, ends: Int32Array): boolean {
    for (let col = 0; col < cols; col++) names[col] = ends[col]!;
    entered = 0;
    for (let col = 0; col < cols; col++) {
      const number = numbers[first + col]!;
      const name = number && names[col]!;
      if (!name) continue;
      entered |= bitOf(number);
      if (name >= FIRST_ARCH) {
        for (let foot = 0; foot < cols; foot++) if (names[foot] === name) names[foot] = number;
      } else if (name !== number) return false;
    }
    return true;
  }

  function survey(first: Cell, rim: number[]) {
    let length = 0;
    let passed = 0;
    for (let col = 0, depth = 0, over = 0, nextArch = 1; col < cols; col++) {
      const name = names[col]!;
      const number = numbers[first + col]!;
      const bit = bitOf(name);
      arches[col] = over;
      own[col] = bit;
      westOf[col] = passed;
      taken[col] = bit && !number ? 1 : 0;
      passed ^= bit;
      if (name < FIRST_ARCH) {
        const landed = over || (name && number) ? 0 : bit | bitOf(number);
        if (!landed) continue;
        shoreCols[length] = col;
        shore[length++] = landed;
      } else if (depth && stack[depth - 1] === name) arches[col] = over ^= stackedBits[--depth]!;
      else {
        stack[depth] = name;
        over |= stackedBits[depth++] = nextArch;
        nextArch <<= 1;
      }
    }
    westOf[cols] = passed;
    for (let index = 0; index < rim.length; index++) {
      shoreCols[length] = cols;
      shore[length++] = rim[index]!;
    }
    shoreLength = length;
  }

  /** Gives false if two chords would cross. */
  function findChords(): boolean {
    lone = 0;
    for (let index = 0; index < shoreLength; index++) lone ^= shore[index]!;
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
   * A pair astride the fence needs a cell of it, or an arch over just one of its ends. A chord on one
   * side needs two, if it shuts off from the fence's ends a line that must reach the fence.
   */
  function isTooNarrow({ from, to, room, within, clear }: Fence): boolean {
    const free = clear & ~(own[from]! | own[to]!);
    const astride = (westOf[from]! ^ westOf[to]! ^ within) & free;
    const bridges = countBits(arches[from]! ^ arches[to]!);
    let spare = room + bridges - taken[from]! - taken[to]! - countBits(astride);
    if (spare >= 2 * chordCount || arches[from]! & arches[to]!) return spare < 0;
    // An entered number may be joined to the rest of its line only through the rows above.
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
