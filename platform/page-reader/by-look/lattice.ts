import type { Box, Size } from '../../../engine/doors/core';
import { ZIP_SIZING } from '../../../engine/doors/daily';
import { measureLayout } from '../layout';
import { rectOf } from './measure';
import {
  around,
  ascending,
  heightOf,
  lengthOf,
  median,
  middleX,
  middleY,
  midmost,
  widthOf,
  type Rect,
} from './rect';

/** An even grid of cells on the page, which may or may not be a Zip board. */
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

type Middle = (box: Rect) => number;

/** With two rows, any toolbar or pair of buttons would be a board. */
export const FEWEST_SIDE = 3;
export const SMALLEST_CELL = 12;
/** The least of its pitch that a cell takes up. */
export const LEAST_FILL = 0.6;
/** How far a cell may sit from its place, in cells. Thick borders push cells about. */
const SLACK = 0.25;
/** The most that a cell may be longer than it is wide. */
const OBLONG = 1.7;
const FULL_SIZE = 240;
/** The most squares in a board's row or column: its cells, and a piece of line beside each. */
const LONGEST_LINE = 2 * ZIP_SIZING.sides.max + 1;

/** A smaller one may be a how-to-play miniature, with the real board yet to come. */
export const isFullSize = ({ bounds }: Lattice) => lengthOf(bounds) >= FULL_SIZE;

export const isNear = (a: number, b: number, ratio: number) => a <= b * ratio && b <= a * ratio;

export function isSquarish(box: Rect) {
  const width = widthOf(box);
  return width >= SMALLEST_CELL && isNear(width, heightOf(box), OBLONG);
}

/** Runs of values that lie within `reach` of the next, in order. */
export function cluster(values: number[], reach: number): number[][] {
  const runs: number[][] = [];
  let run: number[] = [];
  let last = -Infinity;
  ascending(values).forEach((value) => {
    if (value - last > reach) runs.push((run = []));
    run.push((last = value));
  });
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

export const isBoardShaped = ({ rows, cols }: Size, across: number, down: number) =>
  Math.min(rows, cols) >= FEWEST_SIDE &&
  Math.max(rows, cols) <= ZIP_SIZING.sides.max &&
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
    const side = Math.exp(midmost(run)!);
    // Games swell or shrink the cells that are in play.
    const alike = squares.filter(({ box }) => isNear(widthOf(box), side, 1.35));
    return fitLattice(holder, alike, side) ?? [];
  });
}

function fitLattice(holder: Element, squares: Square[], side: number): Lattice | undefined {
  if (squares.length < FEWEST_SIDE ** 2) return undefined;
  const xs = placesOf(squares, side * 0.2, middleX, middleY);
  if (xs.length < FEWEST_SIDE) return undefined;
  const ys = placesOf(squares, side * 0.2, middleY, middleX);
  const size = { rows: ys.length, cols: xs.length };
  const [across, down] = [stepOf(xs), stepOf(ys)];
  if (!across || !down || !isBoardShaped(size, across, down)) return undefined;
  if (side < across * LEAST_FILL || side > across * 1.3) return undefined;

  const slots: Square[] = [];
  const misfit = ({ box }: Square) =>
    Math.abs(widthOf(box) - side) + Math.abs(heightOf(box) - side);
  for (const square of squares) {
    const [x, y] = [(middleX(square.box) - xs[0]!) / across, (middleY(square.box) - ys[0]!) / down];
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
    measure: () => measureLayout({ ...size, cells }),
    refit() {
      if (populationOf(holder, cells) !== population) return undefined;
      const now = cells.map((element) => ({ element, box: rectOf(element) }));
      const again = fitLattice(holder, now, median(now.map(({ box }) => widthOf(box))));
      return again?.cells.length === cells.length ? again : undefined;
    },
  };
}

/** A board that has grown keeps its old cells, which would still make a lattice. */
const populationOf = (holder: Element, [first]: Element[]) =>
  `${holder.childElementCount} ${first!.parentElement?.childElementCount}`;

/** Where the full rows, or columns, lie. Pieces of line and wall make only sparse ones. */
function placesOf(squares: Square[], reach: number, along: Middle, other: Middle): number[] {
  // A line's squares mostly share one middle, which leaves little to sort.
  const byMiddle = Map.groupBy(
    squares.map(({ box }) => box),
    along,
  );
  const lines = [];
  for (const run of cluster([...byMiddle.keys()], reach)) {
    const members = run.flatMap((middle) => byMiddle.get(middle)!);
    const count = cluster(members.map(other), reach).length;
    if (count > LONGEST_LINE) return [];
    lines.push({ at: along(midmost(members)!), count });
  }
  const most = Math.max(...lines.map(({ count }) => count));
  return lines.filter(({ count }) => count > most * 0.6).map(({ at }) => at);
}
