import { allCells, cellAt, colOf, rowOf } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import type { Grid } from '../../../search/grid';
import { symmetriesOf, type Symmetry } from '../symmetry';
import { numberPen, wallPen, type Pen } from './shapes';

/** How a board looks, before it has a path. */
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

/** Places in `symmetriesOf`. The quarter turn is left out, as with hooked shapes it can draw a swastika. */
const HALF_TURN = [0];
const MIRRORS = [[1], [0, 1], [0, 1], [0, 3], [0, 4], [0, 1, 3]];
const SHAPE_TRIES = 24;

/** Settles on a symmetry and on families of shapes. The function that it gives draws a new such figure each time. */
export function designer(grid: Grid, counts: Counts, isSymmetric: boolean, random: Random) {
  // A sheet in half cells has a place for every cell and every wall, and the board's own symmetries.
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

  /** Whole shapes and their images, on about `wanted` places. They stand apart, so that each can be made out. */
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

/** The numbers that end a shape or stand alone, each with its images. The figure survives their loss. */
export function tipsOf(grid: Grid, { isNumbered, symmetries }: Figure): Cell[][] {
  const numbers = allCells(grid).filter((cell) => isNumbered[cell]);
  const isNear = (a: Cell, b: Cell) =>
    Math.abs(rowOf(grid, a) - rowOf(grid, b)) < 2 && Math.abs(colOf(grid, a) - colOf(grid, b)) < 2;
  return numbers
    .filter((cell) => numbers.filter((other) => isNear(cell, other)).length <= 2)
    .map((cell) => withImages([cell], symmetries))
    .filter((images) => images[0] === Math.min(...images));
}
