/** Whether a grid found by its look is a Zip at all, and if not, what it is. */
import { chromaOf } from '../../../core/colour';
import { colOf, distance, rowOf } from '../../../core/geometry';
import type { Size } from '../../../core/puzzle';
import type { Reason } from '../../../core/reason';
import type { SeenGrid } from '../../../core/seen-grid';
import { groupsBy, isOneToK, type Numeral } from './numerals';
import { gridReason } from './reasons';

/** The densest daily has 25 numbers in 36 cells. A keypad has 9 in 12. */
const DENSEST = 0.75;
/** Fewer numbers than this can be in reading order by chance. */
const FEWEST_IN_ORDER = 7;
/** Or in one unbroken row or column. */
const FEWEST_IN_LINE = 4;
const FEWEST_IN_SUDOKU = 17;

/** Whether a grid's numbers, lowest first, could be a Zip board's, with a slip or two at most. */
export function looksLikeZip(size: Size, clues: Numeral[], wordedCells: number): boolean {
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
export function rises(size: Size, clues: Numeral[]): boolean {
  return [1, -1].some((way) => {
    const places = clues.map(({ cell }) => rowOf(size, cell) * size.cols + way * colOf(size, cell));
    return places.every((place, index) => index === 0 || place > places[index - 1]!);
  });
}

/** Whether each number is nearly always in the next cell the same way, as days and keys are. A Zip's are not. */
function runsInOrder({ cols }: Size, clues: Numeral[]): boolean {
  if (clues.length < FEWEST_IN_LINE) return false;
  const share = clues.length < FEWEST_IN_ORDER ? 1 : 0.7;
  const steps = clues.slice(1).map(({ cell }, index) => cell - clues[index]!.cell);
  return [1, -1, cols, -cols].some(
    (way) => steps.filter((step) => step === way).length >= steps.length * share,
  );
}

/**
 * Why a grid that is no Zip is none, if it is a puzzle that a player might take for one. A
 * calendar, a keypad or a table of data gets no reason.
 */
export function whyNotZip(grid: SeenGrid, clues: Numeral[]): Reason | undefined {
  const size = { rows: grid.rows, cols: grid.cols };
  const area = size.rows * size.cols;
  if (isSudoku(grid, clues)) return gridReason('not-zip/sudoku', size);

  const labels = grid.cells.flatMap(({ texts }) =>
    texts.map(({ words }) => words).filter((words) => /^(\d{1,2}|\p{L})$/u.test(words)),
  );
  if (labels.length >= area * DENSEST || runsInOrder(size, clues)) return undefined;

  const numbers = clues.map(({ value }) => value);
  const isSequence = numbers[0] === 1 && new Set(numbers).size === numbers.length;
  if (!isSequence || numbers.length < 3 || numbers.at(-1)! > area || isOneToK(clues))
    return undefined;
  if (countsSteps(size, clues)) return gridReason('not-zip/steps', { ...size, numbers });
  return rises(size, clues) ? undefined : gridReason('not-zip/gaps', { ...size, numbers });
}

/** Digits no higher than the side, and none twice in a row or column. */
function isSudoku(grid: SeenGrid, clues: Numeral[]): boolean {
  const { rows, cols, hasBoxes } = grid;
  const areDistinctIn = (lineOf: typeof rowOf) =>
    new Set(clues.map(({ cell, value }) => `${lineOf(grid, cell)} ${value}`)).size === clues.length;
  return (
    rows === cols &&
    clues.length >= (hasBoxes ? 2 : FEWEST_IN_SUDOKU) &&
    (hasBoxes || rows === 9) &&
    clues.every(({ value }) => value >= 1 && value <= rows) &&
    [rowOf, colOf].every(areDistinctIn) &&
    (hasBoxes || groupsBy(clues, ({ value }) => value).some((it) => it.length > 2))
  );
}

/** Whether a path could reach each number in just as many moves as it is higher than the last. */
const countsSteps = (size: Size, clues: Numeral[]) =>
  clues.slice(1).every(({ cell, value }, index) => {
    const spare = value - clues[index]!.value - distance(size, cell, clues[index]!.cell);
    return spare >= 0 && spare % 2 === 0;
  });
