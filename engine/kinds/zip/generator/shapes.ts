import { allCells, colOf, range, rowOf } from '../../../core/geometry';
import type { Size } from '../../../core/puzzle';
import type { Random } from '../../../core/random';

/**
 * A row and a column, in half cells from the middle of the top left cell. A cell has both even, a
 * wall one odd, and a corner between four cells both odd.
 */
type Point = [row: number, col: number];

/** Gives a new shape each time, all of one family, so that a figure looks of a piece. One may not fit the board. */
export type Pen = () => Point[];

const STRAIGHT: Point[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const SLANTED: Point[] = STRAIGHT.map(([down, across]) => [down + across, across - down]);
const ORIGIN: Point = [0, 0];

const moved = (point: Point, shift: Point, times: number): Point => [
  point[0] + shift[0] * times,
  point[1] + shift[1] * times,
];

/** The points along some legs at right angles, a `heading` apart. It turns one way, or each way in turn. */
function trail(heading: Point, legs: number, lengthOf: () => number, random: Random): Point[] {
  const points = [ORIGIN];
  const zigzag = random.pick([1, -1]);
  let hand = random.pick([1, -1]);
  for (; legs > 0; legs--) {
    for (let steps = lengthOf(); steps > 0; steps--) points.push(moved(points.at(-1)!, heading, 1));
    heading = [heading[1] * hand, -heading[0] * hand];
    hand *= zigzag;
  }
  return points;
}

const repeated = (shape: Point[], shift: Point, copies: number) =>
  range(copies).flatMap((copy) => shape.map((point) => moved(point, shift, copy)));

/** Puts a shape `margin` or more inside the outermost cells. Setters like to line shapes up, so it is often flush. */
function placed(shape: Point[], { rows, cols }: Size, margin: number, random: Random): Point[] {
  const shiftAlong = (axis: 0 | 1, side: number) => {
    const along = shape.map((point) => point[axis]);
    const least = Math.min(...along);
    const spare = Math.max(0, side - 1 - margin - (Math.max(...along) - least) / 2);
    const offset = random.chance(250) ? random.pick([0, spare]) : random.below(spare + 1);
    return margin - least + 2 * offset;
  };
  const shift: Point = [shiftAlong(0, rows), shiftAlong(1, cols)];
  return shape.map((point) => moved(point, shift, 1));
}

/** Bars, hooks, diagonals, dotted lines, lattices or rings of cells. */
export function numberPen(size: Size, hasWalls: boolean, random: Random): Pen {
  const { rows, cols } = size;
  const shortSide = Math.min(rows, cols);
  const half = shortSide >> 1;
  const stroke = (headings: Point[], stride: number, mostLegs: number) => () => {
    const heading = moved(ORIGIN, random.pick(headings), 2 * stride);
    return trail(heading, 1 + random.below(mostLegs), () => 1 + random.below(half), random);
  };
  const [bar, diagonal] = [stroke(STRAIGHT, 1, 2), stroke(SLANTED, 1, 2)];
  const dotted = stroke(STRAIGHT, 2, 1);
  const lattice = () => {
    const shift = moved(ORIGIN, random.pick([...STRAIGHT, ...SLANTED]), 4);
    return repeated(random.pick([dotted, diagonal])(), shift, 2 + random.below(half - 1));
  };
  /** A square, with its corners cut so far that it may be an octagon or a diamond. */
  const ring = () => {
    const [inset, bevel] = [random.below(half - 1), random.below(half + 1)];
    const isDotted = random.chance(250);
    return allCells(size).flatMap((cell): Point[] => {
      const [row, col] = [rowOf(size, cell), colOf(size, cell)];
      const down = Math.min(row, rows - 1 - row) - inset;
      const across = Math.min(col, cols - 1 - col) - inset;
      const isOn = Math.min(down, across, down + across - bevel) === 0;
      return isOn && !(isDotted && (down + across) % 2) ? [[2 * row, 2 * col]] : [];
    });
  };
  const families = [[diagonal], [lattice, dotted], [ring], [ring, bar], [bar, diagonal]];
  // Walls are bars already, so the numbers among them are more often spread out.
  const family = random.chance(hasWalls ? 150 : 450) ? [bar] : random.pick(families);
  // Where there is room, setters mostly keep off the rim.
  const insetOdds = shortSide < 7 ? 150 : 650;
  return () => {
    const draw = random.chance(100) ? () => [ORIGIN] : random.pick(family);
    return draw === ring ? ring() : placed(draw(), size, random.chance(insetOdds) ? 2 : 0, random);
  };
}

/** Bars, bends, stairs, combs or dashes of wall. */
export function wallPen(size: Size, random: Random): Pen {
  const half = Math.min(size.rows, size.cols) >> 1;
  const run = (legs: number, longest: number, heading = random.pick(STRAIGHT)) =>
    trail(heading, legs, () => 2 + 2 * random.below(longest), random);
  const grain = random.pick(STRAIGHT);
  const bar = () => trail(grain, 1, () => 4 + 2 * random.below(half + 1), random);
  const bend = () => run(2 + random.below(3), half);
  const stairs = () => run(2 + random.below(half + 1), 2);
  const comb = () => {
    const shift = moved(ORIGIN, random.pick([...STRAIGHT, ...SLANTED]), random.pick([2, 4]));
    return repeated(run(1, 2, grain), shift, 2 + random.below(half));
  };
  const family = random.pick([
    [bar],
    [bend],
    [bend],
    [bend, bar],
    [stairs],
    [stairs, bend],
    [comb],
  ]);
  // The trails run from corner to corner. A margin of -1 lets one reach the frame.
  const margin = random.chance(350) ? -1 : 1;
  return () =>
    placed(random.pick(family)(), size, margin, random).filter(([row, col]) => (row + col) % 2);
}
