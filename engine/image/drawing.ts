/**
 * What is drawn on a grid in any style: the player's lines and crosses, discs, and any other ink.
 * Lines run along the middles of rows and columns, so a cell's diagonals show what else it holds.
 */
import { allCells, range } from '../core/geometry';
import type { Cell, Edge, Size } from '../core/puzzle';
import { gapBetween, gapFromBlend, mean, medianColour, sum, type Rgb } from './colour';
import { centreIn, type FoundGrid } from './grid';
import { around, Plane, UNSTRETCHED, type Pixels, type Point } from './plane';
import { findSideMarks, type Line } from './side-marks';

/** One of the player's lines where it enters a cell. Lengths in this file are in cells. */
interface Arm extends Line {
  /** Which way it leaves the cell's middle: one of the two is 0. */
  way: Point;
  /** How far short of the middle it stops, as it may at a number. Past the middle is below 0. */
  end: number;
}

export interface DrawnCell {
  paper: Rgb;
  /** Its colour near its rim and near its middle. A ring has paper or its filling at both. */
  disc?: { rim: Rgb; middle: Rgb };
  /** Whether it has anything besides the player's marks and a plain disc. */
  isInked: boolean;
  isBridge: boolean;
  /** Whether a colour at an offset from the cell's middle is part of the player's marks. */
  isMarkAt(offset: Point, colour: Rgb): boolean;
}

export interface SeenDrawing {
  cells: DrawnCell[];
  lines: Edge[];
  crosses: Edge[];
}

const DIAGONALS = around({ x: 0, y: 0 }, 1, 8).filter((_, step) => step % 2 === 1);
const RAYS = around({ x: 0, y: 0 }, 1, 24);
/** Along a diagonal: past any disc, and short of the grid's lines. */
const [PAPER_AT, RAY_STEP] = [0.54, 0.015];
/** Contrasts, from 0 to 255. A glow behind the board is fainter than any writing, but a disc may be fainter still. */
const FAINTEST = { disc: 26, ink: 56 };
/** How far a cross reaches from the middle of its side. */
const CROSS = 0.18;
const [SMALLEST_RADIUS, LARGEST_RADIUS] = [0.14, 0.475];
/** Each way across a cell. */
const SAMPLES = 25;
const SMALLEST_MARK = 0.09;

export function seeDrawing(plane: Plane, grid: FoundGrid): SeenDrawing {
  const views = allCells(grid).map((cell) => new CellView(plane, grid, cell));
  const marks = findSideMarks(
    plane,
    grid,
    views.map(({ radius }) => radius),
  );
  for (const { edge, side, line } of marks)
    edge.forEach((cell, index) => {
      const step = index ? -1 : 1;
      const way = side.upright ? { x: step, y: 0 } : { x: 0, y: step };
      if (line) views[cell]!.addArm(line, way);
      else views[cell]!.crosses.push(way);
    });
  return {
    cells: views.map((view) => view.contents()),
    lines: marks.filter(({ line }) => line).map(({ edge }) => edge),
    crosses: marks.filter(({ line }) => !line).map(({ edge }) => edge),
  };
}

/** What is drawn on a picture that is all board. */
export const seeWholeBoard = (pixels: Pixels, { rows, cols }: Size) =>
  seeDrawing(new Plane(pixels, UNSTRETCHED, 'light'), {
    rows,
    cols,
    runsOn: undefined,
    lattice: { x: 0, y: 0, pitch: pixels.width / cols },
  });

class CellView {
  readonly paper: Rgb;
  private readonly arms: Arm[] = [];
  /** The ways to those of its sides that have one. */
  readonly crosses: Point[] = [];
  /** Along each diagonal: how far out there is ink. */
  private readonly reaches: number[];
  /** The least contrast that counts as its ink. */
  private readonly threshold: number;
  private readonly centre: Point;
  private readonly pitch: number;

  constructor(
    private readonly plane: Plane,
    grid: FoundGrid,
    cell: Cell,
  ) {
    this.centre = centreIn(grid, cell);
    this.pitch = grid.lattice.pitch;
    const corners = DIAGONALS.map((ray) => this.along(ray, PAPER_AT));
    const spreadFrom = (colour: Rgb) => sum(corners.map((other) => gapBetween(colour, other)));
    this.paper = corners.toSorted((a, b) => spreadFrom(a) - spreadFrom(b))[0]!;
    const steps = range(Math.floor(0.49 / RAY_STEP));
    const rays = DIAGONALS.map((ray) =>
      steps.map((step) => gapBetween(this.along(ray, step * RAY_STEP), this.paper)),
    );
    const peak = Math.max(...rays.flat());
    this.threshold = Math.max(FAINTEST.disc, Math.min(70, 0.45 * peak));
    this.reaches = rays.map(
      (gaps) => RAY_STEP * (gaps.findLastIndex((gap) => gap > this.threshold) + 0.5),
    );
  }

  /** That of its disc, if it has one. */
  get radius() {
    return mean(this.reaches);
  }

  addArm(line: Line, way: Point) {
    const tolerance = 0.5 * gapBetween(line.colour, this.paper);
    const isLineAt = (distance: number) =>
      [0, -0.04, 0.04].some(
        (off) =>
          gapBetween(
            this.colourAt({ x: way.x * distance + way.y * off, y: way.y * distance + way.x * off }),
            line.colour,
          ) < tolerance,
      );
    const end = range(13)
      .map((step) => 0.4 - 0.025 * step)
      .find((distance) => !isLineAt(distance));
    // One that comes near the middle goes a little past it, to make a corner or an end.
    this.arms.push({ ...line, way, end: end ?? -line.halfWidth });
  }

  contents(): DrawnCell {
    const disc = this.disc();
    const ink = disc
      ? this.inkOn(disc.middle)
      : this.inkWithin(Math.min(0.36, 0.46 - 2 / this.pitch), this.paper);
    const spanOf = (axis: 'x' | 'y') =>
      Math.max(...ink.map((at) => at[axis])) - Math.min(...ink.map((at) => at[axis]));
    const isInked = ink.length > 2 && Math.max(spanOf('x'), spanOf('y')) > SMALLEST_MARK;
    return {
      paper: this.paper,
      disc,
      isInked,
      isBridge:
        !disc && (this.arms.length === 4 || areRails(ink, 'x', 'y') || areRails(ink, 'y', 'x')),
      isMarkAt: (offset, colour) => this.isMarkAt(offset, colour),
    };
  }

  private colourAt({ x, y }: Point): Rgb {
    return this.plane.colour({
      x: this.centre.x + x * this.pitch,
      y: this.centre.y + y * this.pitch,
    });
  }

  private along(ray: Point, distance: number): Rgb {
    return this.colourAt({ x: ray.x * distance, y: ray.y * distance });
  }

  /** The arms that cover a point. */
  private armsAt({ x, y }: Point): Arm[] {
    const blur = 0.03 + 1 / this.pitch;
    return this.arms.filter(
      ({ way, halfWidth, end }) =>
        Math.abs(x * way.y + y * way.x) < halfWidth + blur && x * way.x + y * way.y > end - blur,
    );
  }

  private isByCross({ x, y }: Point): boolean {
    const reach = CROSS + 1 / this.pitch;
    return this.crosses.some(
      (way) => Math.max(Math.abs(x - way.x / 2), Math.abs(y - way.y / 2)) < reach,
    );
  }

  private isMarkAt(offset: Point, colour: Rgb, ground = this.paper): boolean {
    return (
      this.isByCross(offset) ||
      this.armsAt(offset).some((arm) => gapFromBlend(colour, ground, arm.colour) < FAINTEST.ink)
    );
  }

  private disc(): DrawnCell['disc'] {
    const { radius, reaches } = this;
    // The corner of a line reaches this far along the diagonals.
    const widest = Math.SQRT2 * Math.max(0, ...this.arms.map(({ halfWidth }) => halfWidth));
    if (radius < Math.max(SMALLEST_RADIUS, widest + 0.015 + 0.7 / this.pitch)) return undefined;
    if (radius > LARGEST_RADIUS) return undefined;
    const shift = (axis: 'x' | 'y') =>
      sum(DIAGONALS.map((ray, index) => ray[axis] * reaches[index]!)) / 2;
    const centre = { x: shift('x'), y: shift('y') };
    if (Math.hypot(centre.x, centre.y) > 0.4 * radius) return undefined;

    const pointAt = (ray: Point, distance: number) => ({
      x: centre.x + ray.x * distance,
      y: centre.y + ray.y * distance,
    });
    const isInk = (point: Point) =>
      gapBetween(this.colourAt(point), this.paper) > 0.7 * this.threshold;
    const blur = 0.03 + 1 / this.pitch;
    const rays = RAYS.filter(
      (ray) =>
        DIAGONALS.some(({ x, y }) => x * ray.x + y * ray.y > 0.999) ||
        this.armsAt(pointAt(ray, radius + blur)).length === 0,
    );
    const onRim = rays.filter((ray) => {
      const outside = pointAt(ray, radius + blur);
      const isClear =
        Math.max(Math.abs(outside.x), Math.abs(outside.y)) > 0.4 ||
        this.isByCross(outside) ||
        !isInk(outside);
      return isClear && range(6).some((step) => isInk(pointAt(ray, radius - (step * blur) / 4)));
    });
    if (onRim.length < 0.85 * rays.length) return undefined;
    return {
      rim: medianColour(rays.map((ray) => this.colourAt(pointAt(ray, 0.72 * radius)))),
      middle: medianColour(DIAGONALS.map((ray) => this.colourAt(pointAt(ray, 0.42 * radius)))),
    };
  }

  /** What is written on its disc. A thin line that is drawn through a ring is not. */
  private inkOn(ground: Rgb): Point[] {
    const reach = 0.7 * this.radius;
    const isCrossed = (x: number, y: number) =>
      [-1, 1].every((way) =>
        [-0.02, 0, 0.02].some(
          (off) =>
            gapBetween(
              this.colourAt({ x: way * x * reach + y * off, y: way * y * reach + x * off }),
              ground,
            ) > FAINTEST.ink,
        ),
      );
    const [isLevel, isUpright] = [isCrossed(1, 0), isCrossed(0, 1)];
    return this.inkWithin(0.45 * this.radius, ground).filter(
      ({ x, y }) => !(isLevel && Math.abs(y) < 0.08) && !(isUpright && Math.abs(x) < 0.08),
    );
  }

  /** The points in a square that are neither its ground nor a line. */
  private inkWithin(reach: number, ground: Rgb): Point[] {
    const offsets = range(SAMPLES).map((step) => ((2 * step) / (SAMPLES - 1) - 1) * reach);
    return offsets
      .flatMap((y) => offsets.map((x) => ({ x, y })))
      .filter((offset) => {
        const colour = this.colourAt(offset);
        return gapBetween(colour, ground) > FAINTEST.ink && !this.isMarkAt(offset, colour, ground);
      });
  }
}

/** Whether some ink is two strokes that run the length of a cell, one on each side of its middle. */
function areRails(ink: Point[], along: 'x' | 'y', across: 'x' | 'y'): boolean {
  const rails = [-1, 1].map((way) => ink.filter((point) => way * point[across] > 0.12));
  return (
    rails.flat().length > 0.7 * ink.length &&
    ink.length < 0.3 * SAMPLES ** 2 &&
    rails.every((rail) => [-1, 1].every((way) => rail.some((point) => way * point[along] > 0.24)))
  );
}
