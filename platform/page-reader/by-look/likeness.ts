import { colOf, rowOf, type Size } from '../../../engine/doors/core';
import { isOneToK, type Clue } from './clues';
import { chromaOf } from './patch';

/** The densest daily has 25 numbers in 36 cells. A keypad has 9 in 12. */
const DENSEST = 0.75;
/** Fewer numbers than this can be in reading order by chance. */
const FEWEST_IN_ORDER = 7;
/** Or in one unbroken row or column. */
const FEWEST_IN_LINE = 4;

/** Whether a lattice's numbers, lowest first, could be a Zip board's, with a slip or two at most. */
export function looksLikeZip(size: Size, clues: Clue[], wordedCells: number): boolean {
  const count = clues.length;
  if (count < 2 || count + wordedCells >= size.rows * size.cols * DENSEST) return false;
  if (wordedCells > 2 || runsInOrder(size, clues)) return false;
  // A crossword's numbers sit in the corners, and rise as one reads.
  if (clues.every(({ offset }) => offset > 0.2) && rises(size, clues)) return false;

  const values = new Set(clues.map(({ value }) => value));
  const hasDiscs = clues.filter(({ isOnDisc }) => isOnDisc).length > count / 2;
  // Minesweeper gives each of its few digits a colour.
  const inks = new Set(clues.map(({ colour }) => chromaOf(colour) > 0.3 && String(colour)));
  if (!hasDiscs && values.size <= 5 && !inks.has(false) && inks.size === values.size) return false;
  if (isOneToK(clues)) return true;

  const slips = clues.filter((_, index) => !values.has(index + 1)).length;
  const repeats = count - values.size;
  if (values.has(0) || repeats > 2) return false;
  if (hasDiscs) return slips < count && slips <= Math.max(2, count / 3);
  const doubles = [...values].every((value) => Number.isInteger(Math.log2(value)));
  return !doubles && values.size >= 4 && slips <= Math.max(1, count / 4);
}

/** Whether the numbers follow the order in which a page is read, from the left or the right. */
export function rises(size: Size, clues: Clue[]): boolean {
  return [1, -1].some((way) => {
    const places = clues.map(({ cell }) => rowOf(size, cell) * size.cols + way * colOf(size, cell));
    return places.every((place, index) => index === 0 || place > places[index - 1]!);
  });
}

/** Days, pages and keys step the same way almost every time. A path that did so would have to turn back. */
function runsInOrder({ cols }: Size, clues: Clue[]): boolean {
  if (clues.length < FEWEST_IN_LINE) return false;
  const share = clues.length < FEWEST_IN_ORDER ? 1 : 0.7;
  const steps = clues.slice(1).map(({ cell }, index) => cell - clues[index]!.cell);
  return [1, -1, cols, -cols].some(
    (way) => steps.filter((step) => step === way).length >= steps.length * share,
  );
}
