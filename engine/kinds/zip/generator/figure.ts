import { allCells, cellAt, colOf, range, rowOf } from '../../../core/geometry';
import type { Cell, Size } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import type { Grid } from '../../../search/grid';
import { symmetriesOf, type Symmetry } from '../symmetry';

/**
 * Which cells have numbers and which edges have walls. A path, found later, decides the order of
 * the numbers.
 */
export interface Figure {
  /** By cell. */
  isNumbered: Uint8Array;
  /** By edge. */
  isWalled: Uint8Array;
  symmetries: Symmetry[];
}

/** About how many of each to draw. */
export interface Counts {
  numbers: number;
  walls: number;
}

/**
 * Indices into `symmetriesOf`. The quarter turn is left out, because with hooked shapes it can draw
 * a swastika.
 */
const HALF_TURN = [0];
const MIRRORS = [[1], [0, 1], [0, 1], [0, 3], [0, 4], [0, 1, 3]];
const SHAPE_TRIES = 24;

/**
 * Chooses a symmetry and families of shapes. Returns a function that draws a new figure from them
 * on each call, or nothing if the shapes did not fit.
 */
export function figureDrawer(grid: Grid, counts: Counts, isSymmetric: boolean, random: Random) {
  // The sheet is a grid of half cells, with a place for every cell and every wall. It has the
  // board's symmetries.
  const sheet = { rows: 2 * grid.rows - 1, cols: 2 * grid.cols - 1 };
  const chosen = !isSymmetric ? [] : random.chance(750) ? HALF_TURN : random.pick(MIRRORS);
  const [symmetries, onSheet] = [grid, sheet].map((size) =>
    symmetriesOf(size).filter((_, index) => chosen.includes(index)),
  ) as [Symmetry[], Symmetry[]];
  const [numberShape, wallShape] = [
    numberPen(grid, counts.walls > 0, random),
    wallPen(grid, random),
  ];
  const placeOf = (cell: Cell) => rowOf(grid, cell) * sheet.cols + colOf(grid, cell);

  /**
   * Draws whole shapes, with their symmetric images, on about `wanted` places. Shapes may not
   * touch, so that each stays recognisable.
   */
  function draw(pen: Pen, wanted: number, touchingGaps: number[], walls?: Set<number>) {
    const drawn = new Set<number>();
    const slack = wanted >> 3;
    const touches = (place: number) =>
      touchingGaps.some((gap) => drawn.has(place + gap) || drawn.has(place - gap));
    for (let tries = 0; drawn.size < wanted - slack; tries++) {
      if (tries === SHAPE_TRIES) return undefined;
      const places = pen().map(([row, col]) => cellAt(sheet, row, col));
      if (!places.every((place) => place !== undefined)) continue;
      const shape = withImages(places, onSheet);
      if (drawn.size + shape.length > wanted + slack + 1 || shape.some(touches)) continue;
      const isCut = (place: number) =>
        [1, sheet.cols].some((gap) => walls?.has(place + gap) && shape.includes(place + 2 * gap));
      // Setters seldom run a wall through a row of numbers.
      if (shape.some(isCut) && random.chance(850)) continue;
      for (const place of shape) drawn.add(place);
    }
    return drawn;
  }

  return (): Figure | undefined => {
    const walls = draw(wallShape, counts.walls, [0, sheet.cols - 1, sheet.cols + 1]);
    const numbers = walls && draw(numberShape, counts.numbers, [0, 2, 2 * sheet.cols], walls);
    if (!numbers) return undefined;
    return {
      symmetries,
      isNumbered: new Uint8Array(grid.cellCount).map((_, cell) => +numbers.has(2 * placeOf(cell))),
      isWalled: new Uint8Array(grid.edgeCount).map(
        (_, edge) => +walls.has(placeOf(grid.firstCell[edge]!) + placeOf(grid.secondCell[edge]!)),
      ),
    };
  };
}

export function withImages(places: number[], symmetries: Symmetry[]): number[] {
  const all = new Set(places);
  for (const place of all) for (const image of symmetries) all.add(image(place));
  return [...all];
}

/**
 * The numbers that end a shape or stand alone, each with its images. Removing one does not spoil
 * the figure.
 */
export function tipsOf(grid: Grid, { isNumbered, symmetries }: Figure): Cell[][] {
  const numbers = allCells(grid).filter((cell) => isNumbered[cell]);
  const isNear = (a: Cell, b: Cell) =>
    Math.abs(rowOf(grid, a) - rowOf(grid, b)) < 2 && Math.abs(colOf(grid, a) - colOf(grid, b)) < 2;
  return numbers
    .filter((cell) => numbers.filter((other) => isNear(cell, other)).length <= 2)
    .map((cell) => withImages([cell], symmetries))
    .filter((images) => images[0] === Math.min(...images));
}

/**
 * A row and a column, in half cells from the middle of the top left cell. A cell has both even, a
 * wall one odd, and a corner between four cells both odd.
 */
type Point = [row: number, col: number];

/**
 * Returns a new shape on each call, all from one family, so that a figure is consistent. A shape
 * may not fit the board.
 */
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

/**
 * The points of a line with `legs` legs at right angles, which starts along `heading`. It either
 * always turns the same way, or zigzags.
 */
function polyline(heading: Point, legs: number, lengthOf: () => number, random: Random): Point[] {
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
function numberPen(size: Size, hasWalls: boolean, random: Random): Pen {
  const { rows, cols } = size;
  const shortSide = Math.min(rows, cols);
  const half = shortSide >> 1;
  const stroke = (headings: Point[], stride: number, mostLegs: number) => () => {
    const heading = moved(ORIGIN, random.pick(headings), 2 * stride);
    return polyline(heading, 1 + random.below(mostLegs), () => 1 + random.below(half), random);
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
function wallPen(size: Size, random: Random): Pen {
  const half = Math.min(size.rows, size.cols) >> 1;
  const run = (legs: number, longest: number, heading = random.pick(STRAIGHT)) =>
    polyline(heading, legs, () => 2 + 2 * random.below(longest), random);
  const grain = random.pick(STRAIGHT);
  const bar = () => polyline(grain, 1, () => 4 + 2 * random.below(half + 1), random);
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
  // A wall's line runs through the cells' corners, so only its points on edges are kept. A margin
  // of -1 lets it reach the rim.
  const margin = random.chance(350) ? -1 : 1;
  return () =>
    placed(random.pick(family)(), size, margin, random).filter(([row, col]) => (row + col) % 2);
}
