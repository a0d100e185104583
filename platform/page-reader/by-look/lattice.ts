/** Fits an even grid to the boxes of some elements. */
import type { Box, Size } from '../../../engine/doors/core';
import { LONGEST_SEEN_SIDE } from '../../../engine/doors/kinds';
import { measureCells } from '../viewport';
import {
  around,
  ascending,
  heightOf,
  holds,
  lengthOf,
  median,
  middleOfSorted,
  middleX,
  middleY,
  rectOf,
  widthOf,
  type Rect,
} from './rect';

/** An even grid of cells on the page, which may or may not be a board. */
export interface Lattice extends Size {
  /** The element that all of its cells lie in. */
  holder: Element;
  /** As seen on screen. A board drawn with lines alone has none. */
  cells: Element[];
  /** Each cell's box, as it was when the lattice was fitted. */
  boxes: Rect[];
  bounds: Rect;
  /** From one cell's middle to the next. */
  pitch: number;
  measure(): Box;
  /** The same lattice as it lies now, if it is still there. */
  refit(): Lattice | undefined;
}

export interface Square {
  element: Element;
  box: Rect;
}

/** With two rows, any toolbar or pair of buttons would be a board. */
export const FEWEST_SIDE = 3;
export const SMALLEST_CELL = 12;
/** The least of its pitch that a cell takes up. */
const LEAST_FILL = 0.6;
/** The most that a cell may be longer than it is wide. */
const OBLONG = 1.7;
const FULL_SIZE = 240;

/** A smaller one may be a how-to-play miniature, with the real board yet to come. */
export const isFullSize = ({ bounds }: Lattice) => lengthOf(bounds) >= FULL_SIZE;

export const isNear = (a: number, b: number, ratio: number) => a <= b * ratio && b <= a * ratio;

export function isSquarish(box: Rect) {
  const width = widthOf(box);
  return width >= SMALLEST_CELL && isNear(width, heightOf(box), OBLONG);
}

export const isBoardShaped = ({ rows, cols }: Size, across: number, down: number) =>
  Math.min(rows, cols) >= FEWEST_SIDE &&
  Math.max(rows, cols) <= LONGEST_SEEN_SIDE &&
  isNear(across, down, OBLONG);

/** The lattices among some elements of one family. Discs and dots may be mixed in with the cells. */
export function fitLattices(holder: Element, squares: Square[]): Lattice[] {
  // Most families are one row, and that is quicker to see than their sizes.
  if (squares.every(({ box }) => box.top === squares[0]!.box.top)) return [];
  const sizes = cluster(
    squares.map(({ box }) => Math.log(widthOf(box))),
    0.04,
  ).filter((run) => run.length > FEWEST_SIDE);
  return sizes.slice(-4).flatMap((run) => {
    const side = Math.exp(middleOfSorted(run)!);
    // Games swell or shrink the cells that are in play.
    const alike = squares.filter(({ box }) => isNear(widthOf(box), side, 1.35));
    return fitLattice(holder, alike, side) ?? fitUnderLine(holder, alike, side) ?? [];
  });
}

/** Pieces of a broad line pass for cells, but lie half a step from them. */
function fitUnderLine(holder: Element, squares: Square[], side: number): Lattice | undefined {
  const cells = [middleX, middleY].reduce(
    (left, along) => onWholeSteps(left, side, along),
    squares,
  );
  const lattice = cells.length < squares.length ? fitLattice(holder, cells, side) : undefined;
  if (!lattice) return undefined;
  // Bricks and hexagons lie half a step apart too, and every other row of those is no board.
  const { rows, cols, bounds } = lattice;
  const isWhole = squares.every(({ box }) => holds(bounds, middleX(box), middleY(box)));
  return isWhole && isNear(widthOf(bounds) / cols, heightOf(bounds) / rows, 1.2)
    ? lattice
    : undefined;
}

function fitLattice(holder: Element, squares: Square[], side: number): Lattice | undefined {
  if (squares.length < FEWEST_SIDE ** 2) return undefined;
  const xs = placesOf(squares, side, middleX, middleY);
  if (xs.length < FEWEST_SIDE) return undefined;
  const ys = placesOf(squares, side, middleY, middleX);
  if (ys.length < FEWEST_SIDE) return undefined;
  const size = { rows: ys.length, cols: xs.length };
  const [across, down] = [stepOf(xs), stepOf(ys, ROW_SLACK)];
  if (!across || !down || !isBoardShaped(size, across, down)) return undefined;
  if (side < across * LEAST_FILL || side > across * 1.3) return undefined;

  const slots: Square[] = [];
  const misfit = ({ box }: Square) =>
    Math.abs(widthOf(box) - side) + Math.abs(heightOf(box) - side);
  for (const square of squares) {
    const [x, y] = [
      positionAmong(xs, across, middleX(square.box)),
      positionAmong(ys, down, middleY(square.box)),
    ];
    const [col, row] = [Math.round(x), Math.round(y)];
    const beyond = Math.max(-x, -y, x + 1 - size.cols, y + 1 - size.rows);
    // Part of another row, as on a calendar: to leave it out would be to crop the grid.
    if (beyond > 0.7 && beyond < 1.15 && misfit(square) < side / 4) return undefined;
    if (Math.max(Math.abs(x - col), Math.abs(y - row)) > SLACK * 1.4) continue;
    const rival = slots[row * size.cols + col];
    if (beyond < 0.5 && (!rival || misfit(square) < misfit(rival) - 1))
      slots[row * size.cols + col] = square;
  }
  if (slots.filter(Boolean).length < size.rows * size.cols) return undefined;

  const cells = slots.map(({ element }) => element);
  const boxes = slots.map(({ box }) => box);
  const population = populationOf(holder, cells);
  return {
    ...size,
    holder,
    cells,
    boxes,
    bounds: around(boxes),
    pitch: Math.min(across, down),
    measure: () => measureCells({ ...size, cells }),
    refit() {
      if (populationOf(holder, cells) !== population) return undefined;
      const now = cells.map((element) => ({ element, box: rectOf(element) }));
      const again = fitLattice(holder, now, median(now.map(({ box }) => widthOf(box))));
      return again?.cells.length === cells.length ? again : undefined;
    },
  };
}

/** Counts elements, to notice a board that has gained cells while its old ones still make a lattice. */
const populationOf = (holder: Element, [first]: Element[]) =>
  `${holder.childElementCount} ${first!.parentElement?.childElementCount}`;

type Middle = (box: Rect) => number;

/** How far a cell may sit from its place, in cells. Thick borders push cells about. */
const SLACK = 0.25;
/** Rows may lie further out, as on many pages a row with no number is shorter than the rest. */
const ROW_SLACK = 0.45;
/** In cells: how near middles are in one rank, and how far apart those of two ranks of cells. */
const SAME_RANK = 0.2;
const LEAST_STEP = 0.75;
/** A board's cells, and a piece of line beside each. */
const LONGEST_RANK = 2 * LONGEST_SEEN_SIDE;

/** Runs of values that lie within `reach` of the next, in order. */
export function cluster(values: number[], reach: number): number[][] {
  const runs: number[][] = [];
  let last = -Infinity;
  for (const value of ascending(values)) {
    if (value - last > reach) runs.push([]);
    runs.at(-1)!.push((last = value));
  }
  return runs;
}

/** The step between places, if it is even. */
export function stepOf(places: number[], slack = SLACK): number | undefined {
  const step = (places.at(-1)! - places[0]!) / (places.length - 1);
  const isEven = places.every(
    (at, index) => Math.abs(at - places[0]! - index * step) < step * slack,
  );
  return isEven ? step : undefined;
}

/** Where a point lies, in steps from the first place, measured from the place that is nearest. */
function positionAmong(places: number[], step: number, at: number): number {
  const gaps = places.map((place) => Math.abs(at - place));
  const nearest = gaps.indexOf(Math.min(...gaps));
  return nearest + (at - places[nearest]!) / step;
}

/** A rank is a row or a column. These are the ranks in order, and each one's squares in the order of `along`. */
function ranksOf(squares: Square[], side: number, along: Middle) {
  // A rank's squares mostly share one middle, which leaves little to sort.
  const byMiddle = Map.groupBy(squares, ({ box }) => along(box));
  return cluster([...byMiddle.keys()], side * SAME_RANK).map((run) => {
    const members = run.flatMap((middle) => byMiddle.get(middle)!);
    return { members, at: along(middleOfSorted(members)!.box) };
  });
}

/** Where the full ranks lie. Pieces of line and wall make only sparse ones. */
function placesOf(squares: Square[], side: number, along: Middle, other: Middle) {
  const ranks = [];
  for (const { at, members } of ranksOf(squares, side, along)) {
    const spots = members.map(({ box }) => other(box));
    const count = cluster(spots, side * SAME_RANK).length;
    // A rank this long is no board's, and would make a board's own ranks count as sparse.
    if (count > LONGEST_RANK) return [];
    ranks.push({ at, count });
  }
  const most = Math.max(...ranks.map(({ count }) => count));
  return ranks.filter(({ count }) => count > most * 0.6).map(({ at }) => at);
}

/** Leaves out each rank that lies half over the one before it. */
function onWholeSteps(squares: Square[], side: number, along: Middle): Square[] {
  let last = -Infinity;
  return ranksOf(squares, side, along).flatMap(({ at, members }) => {
    if (at - last < side * LEAST_STEP) return [];
    last = at;
    return members;
  });
}
