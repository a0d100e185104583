/** The numbers written on a page's grid: which of them are clues, and which count the player's steps. */
import { neighbours, range } from '../../../core/geometry';
import type { Cell, Size } from '../../../core/puzzle';
import type { Reason } from '../../../core/reason';
import type { SeenGrid, SeenText } from '../../../core/seen-grid';
import { gridReason } from './reasons';

export interface Numeral extends SeenText {
  cell: Cell;
  value: number;
}

export const isOneToK = (clues: Numeral[]) =>
  clues.length >= 2 &&
  new Set(clues.map(({ value }) => value)).size === clues.length &&
  clues.every(({ value }) => value >= 1 && value <= clues.length);

/** The board's own numbers, lowest first, and the cells that hold other writing instead. */
export function readNumerals(grid: SeenGrid): { clues: Numeral[]; worded: Cell[] } {
  const texts = grid.cells.flatMap(({ texts }, cell) =>
    texts.map((text) => ({
      ...text,
      cell,
      value: /^\d{1,3}$/.test(text.words) ? Number(text.words) : NaN,
    })),
  );
  const numerals = texts
    .filter(({ value }) => !isNaN(value))
    .sort((a, b) => b.size - a.size || +b.isOnDisc - +a.isOnDisc || a.offset - b.offset);
  const isNamed = grid.source === 'markup';
  const clues = (isNamed ? numerals : withoutCounters(grid, numerals)).toSorted(
    (a, b) => a.value - b.value,
  );
  // Arrows, dots and emoji mark the player's line, and small print is a label.
  const isWriting = ({ words, size }: Numeral) =>
    /[\p{L}\p{N}?]/u.test(words) && size > (numerals[0]?.size ?? 0) * 0.7;
  const worded = texts
    .filter((text) => isNaN(text.value) && (isNamed || isWriting(text)))
    .map(({ cell }) => cell)
    .filter((cell) => !clues.some((clue) => clue.cell === cell));
  return { clues, worded: [...new Set(worded)] };
}

/**
 * Step counters repeat the board's numbers, so they are sifted out ever more strictly until 1 to K
 * is left. `numerals` come most prominent first, and that one is surely a clue.
 */
function withoutCounters(grid: Size, numerals: Numeral[]): Numeral[] {
  const [model] = numerals;
  if (!model) return [];
  const loose = numerals.filter(
    (each, index) =>
      each.size >= model.size * 0.55 &&
      Math.abs(each.offset - model.offset) < 0.2 &&
      numerals.findIndex(({ cell }) => cell === each.cell) === index,
  );
  // Numerals of two digits may be set smaller, but counters of that size start with one digit.
  const counterSizes = loose.filter(({ value, size }) => value < 10 && size < model.size * 0.9);
  const large = loose.filter((each) => !counterSizes.some(({ size }) => size === each.size));
  const boldest = Math.max(...large.map(({ weight }) => weight));
  const onDiscs = large.filter(({ isOnDisc }) => isOnDisc);
  const bold = large.filter(({ weight }) => weight === boldest);
  const inks = groupsBy(large, ({ colour }) => String(colour));
  // What a sifting drops must look like counters: some repeat a clue, and each lies beside a clue or
  // beside the next number up or down. Otherwise it may have dropped a clue.
  const dropsCounters = (kept: Numeral[]) => {
    const dropped = loose.filter((each) => !kept.includes(each));
    const follows = ({ cell, value }: Numeral) =>
      loose.some(
        (other) =>
          neighbours(grid, cell).includes(other.cell) &&
          (kept.includes(other) || Math.abs(other.value - value) === 1),
      );
    const isRepeat = ({ value }: Numeral) => value <= kept.length;
    return dropped.length === 0 || (dropped.some(isRepeat) && dropped.every(follows));
  };
  const siftings = [loose, large, onDiscs, bold, ...inks];
  return siftings.find((each) => isOneToK(each) && dropsCounters(each)) ?? large;
}

/** Why numbers, lowest first, are not 1 to K once each. */
export function faultIn(clues: Numeral[]): Reason | undefined {
  const repeated = clues.find(({ value }, index) => value === clues[index - 1]?.value);
  if (repeated) return gridReason('numbers/repeated', { number: repeated.value });
  const missing = range(Math.max(clues.length, 2)).find((at) => clues[at]?.value !== at + 1);
  return missing === undefined ? undefined : gridReason('numbers/missing', { number: missing + 1 });
}

/** The items that share a key. `Map.groupBy` is missing from Node 20, which the engine runs on. */
export function groupsBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const keys = items.map(keyOf);
  return [...new Set(keys)].map((key) => items.filter((_, index) => keys[index] === key));
}
