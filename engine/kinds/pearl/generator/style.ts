import { countBits } from '../../../core/bits';
import { allCells, colOf, rowOf } from '../../../core/geometry';
import type { Cell, Size } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import type { PearlOptions, PearlPuzzle } from '../puzzle';
import { BLACK } from './loop';

/**
 * The proportions that one board aims for. They are drawn at random from the range of published
 * boards.
 */
export interface Style extends Size {
  /**
   * By cell: its image under the symmetry, which has a pearl exactly when the cell does. In a free
   * layout it is the cell itself.
   */
  twins: Cell[];
  loopLength: number;
  /** A multiplier on the annealer's temperature. A higher one gives more varied loops. */
  temperature: number;
  whites: number;
  blacks: number;
  mostOnRim: number;
  /**
   * Among pearls that touch: the fewest pairs of the same colour, and the most of different
   * colours.
   */
  fewestAlike: number;
  mostUnlike: number;
  /** The fewest white pearls that lie between two others. */
  fewestThrees: number;
}

/** The percentage of the cells that each sort of loop aims to visit. */
const LOOP_SHARE = { long: 85, short: 64 };
const percent = (whole: number, share: number) => Math.floor((whole * share + 50) / 100);

export function pickStyle(recipe: Size & Required<PearlOptions>, random: Random): Style {
  const { rows, cols } = recipe;
  const area = rows * cols;
  const halfTurn = (cell: Cell) => area - 1 - cell;
  const mirror = (cell: Cell) => cell + cols - 1 - 2 * colOf(recipe, cell);
  const symmetries = [halfTurn, mirror, (cell: Cell) => halfTurn(mirror(cell))];
  if (rows === cols) symmetries.push((cell) => colOf(recipe, cell) * cols + rowOf(recipe, cell));
  // A small board has few puzzles in any one style, so its style varies more.
  const isSmall = area < 40;
  // Setters choose the half turn nearly always.
  const symmetry = !isSmall && random.chance(800) ? halfTurn : random.pick(symmetries);
  const pearls = percent(area, 22 + random.below(3));
  const blacks = percent(pearls, 33 + random.below(17));
  return {
    rows,
    cols,
    twins: allCells(recipe).map((cell) => (recipe.symmetric ? symmetry(cell) : cell)),
    loopLength: percent(area, LOOP_SHARE[recipe.loop] - 2 + random.below(5)),
    temperature: isSmall ? 1 + random.below(4) : 1,
    whites: pearls - blacks,
    blacks,
    mostOnRim: Math.ceil(
      (pearls * (2 * (rows + cols) - 4) * (55 + random.below(45))) / (100 * area),
    ),
    fewestAlike: percent(pearls, 8 + random.below(25)),
    fewestThrees: percent(pearls, random.below(4)),
    mostUnlike: percent(pearls, random.below(12)),
  };
}

/**
 * How far some pearls are from the style; `clues` gives their colours. Having too few costs nothing
 * unless `isFinal`, because more can be restored later.
 */
export function costOf(style: Style, clues: Uint8Array, pearls: Cell[], isFinal: boolean): number {
  const { rows, cols } = style;
  const white = new Int32Array(rows + 1);
  const black = new Int32Array(rows + 1);
  let [blacks, onRim, alike, unlike, threes] = [0, 0, 0, 0, 0];
  for (const cell of pearls) {
    const row = Math.floor(cell / cols);
    const col = cell % cols;
    (clues[cell] === BLACK ? black : white)[row]! |= 1 << col;
    if (clues[cell] === BLACK) blacks++;
    if (row === 0 || col === 0 || row === rows - 1 || col === cols - 1) onRim++;
  }
  for (let row = 0; row < rows; row++) {
    const whites = white[row]!;
    threes += countBits(
      whites & (((whites >> 1) & (whites << 1)) | (row && white[row - 1]! & white[row + 1]!)),
    );
    alike += touching(white, white, row) + touching(black, black, row);
    unlike += touching(white, black, row) + touching(black, white, row);
  }
  const miss = (surplus: number) => (isFinal ? Math.abs(surplus) : Math.max(0, surplus));
  const spareWhites = pearls.length - blacks - style.whites;
  const spareBlacks = blacks - style.blacks;
  return (
    10 * bareSpots(style, pearls).length +
    4 * miss(spareWhites + spareBlacks) +
    // A black pearl forces more lines than a white one, so without this the black ones would take
    // over.
    4 * Math.max(0, 2 * blacks - pearls.length) +
    miss(spareWhites) +
    miss(spareBlacks) +
    2 * Math.max(0, onRim - style.mostOnRim) +
    3 * Math.max(0, style.fewestThrees - threes) +
    2 * Math.max(0, style.fewestAlike - alike) +
    3 * Math.max(0, unlike - style.mostUnlike)
  );
}

/** How many of one row's pearls have one of the `others` to their right, or below. Each row is a set of bits. */
const touching = (pearls: Int32Array, others: Int32Array, row: number) =>
  countBits(pearls[row]! & (others[row]! >> 1)) + countBits(pearls[row]! & others[row + 1]!);

/** Whether a board has about 23% of pearls, about 41% of them black, and no bare region. */
export function passesForPublished(puzzle: PearlPuzzle, isSymmetric: boolean): boolean {
  const { rows, cols, white, black } = puzzle;
  const [area, count] = [rows * cols, white.length + black.length];
  return (
    // A large symmetric board is allowed a few more, since half its pearls are there only for the
    // symmetry.
    !isCrowded(puzzle, count - (isSymmetric ? Math.floor((area * area) / 20_000) : 0)) &&
    100 * count >= 23 * area - 2 * Math.max(100, area) &&
    Math.abs(100 * black.length - 41 * count) <= Math.max(130, 12 * count) &&
    bareSpots(puzzle, [...white, ...black]).length === 0
  );
}

/**
 * Whether the pearls exceed the usual 23% of the cells by more than 2% of the cells, and by more
 * than two.
 */
export const isCrowded = ({ rows, cols }: Size, pearls: number) =>
  100 * pearls > 23 * rows * cols + 2 * Math.max(100, rows * cols);

/** Whether a loop is near enough to the wanted length. */
export const hasLength = ({ rows, cols, loopLength }: Style, length: number) =>
  20 * (Math.abs(length - loopLength) - 1) <= rows * cols;

/** Whether a cell is at most `reach` rows and `reach` columns from a spot, or from its twin. */
export function areNear({ cols, twins }: Style, spot: Cell, cell: Cell, reach: number): boolean {
  const isNear = (other: Cell) =>
    Math.abs((cell % cols) - (other % cols)) <= reach &&
    Math.abs(Math.floor(cell / cols) - Math.floor(other / cols)) <= reach;
  return isNear(spot) || isNear(twins[spot]!);
}

/** The heights and widths of the smallest rectangles that are too large to have no pearl. */
const TOO_BARE = [
  [4, 4],
  [3, 6],
  [6, 3],
] as const;

/** The middle cell of each rectangle that is too bare. */
export function bareSpots({ rows, cols }: Size, pearls: Cell[]): Cell[] {
  /** By row: a bit for each pearl. */
  const bits = new Int32Array(rows);
  for (const cell of pearls) bits[Math.floor(cell / cols)]! |= 1 << (cell % cols);
  const spots: Cell[] = [];
  for (const [height, width] of TOO_BARE)
    for (let top = 0; top + height <= rows; top++) {
      let band = 0;
      for (let row = top; row < top + height; row++) band |= bits[row]!;
      for (let left = 0; left + width <= cols; left++)
        if (((band >> left) & ((1 << width) - 1)) === 0)
          spots.push((top + (height >> 1)) * cols + left + (width >> 1));
    }
  return spots;
}
