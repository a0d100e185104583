import { allCells } from '../core/geometry';
import type { Cell, Edge } from '../core/puzzle';
import { centreIn, innerSides, sideOf, type Detection, type DiscGrid } from './grid';
import { pointOn, type Side } from './lattice';
import { around, clamp01, mean, median, type Plane, type Point } from './plane';

/** In cells. A wall is 0.1 to 0.25 thick; a grid line is thinner, and paler too. */
const WALL = { thinnest: 0.055, surelyNot: 0.035, surely: 0.075 };
const ACROSS_WALL = Array.from({ length: 15 }, (_, step) => (step - 7) * 0.018);
const ALONG_WALL = [0.22, 0.34, 0.46, 0.54, 0.66, 0.78];
const WALL_ENDS = [0.1, 0.9];
const COLOURED = 45;

export const isColoured = (plane: Plane, point: Point) => plane.colourfulness(point) > COLOURED;

/** Measures discs, walls and the player's line against the board's own ink and paper. */
export class BoardInk {
  private readonly ink: number;
  private readonly paper: number;

  constructor(
    private readonly plane: Plane,
    private readonly grid: DiscGrid,
  ) {
    const levels = allCells(grid).map((cell) =>
      median(this.ringIn(cell).map((point) => plane.paleness(point))),
    );
    const corners = allCells(grid).map((cell) =>
      pointOn(grid.lattice, sideOf(grid, cell, true), 0.17, 0.17),
    );
    this.ink = Math.min(...levels);
    this.paper = Math.max(this.ink + 60, median(corners.map(({ x, y }) => plane.lightness(x, y))));
  }

  discs(): Detection<Cell>[] {
    return allCells(this.grid).map((cell) => {
      const inked = mean(this.ringIn(cell).map((point) => Number(this.inkAt(point) > 0.6)));
      return { what: cell, isThere: inked > 0.5, isSure: inked < 0.3 || inked > 0.65 };
    });
  }

  walls(): Detection<Edge>[] {
    return innerSides(this.grid).map(({ edge, side }) => this.wallOn(edge, side));
  }

  /** Whether the player's line runs through every cell that has no disc to hide it. */
  isFilled(numbered: Cell[]): boolean {
    const plain = allCells(this.grid).filter((cell) => !numbered.includes(cell));
    return (
      plain.length > 0 && plain.every((cell) => isColoured(this.plane, centreIn(this.grid, cell)))
    );
  }

  private wallOn(edge: Edge, side: Side): Detection<Edge> {
    const widthAt = (along: number) => {
      const solid = ACROSS_WALL.map((across) =>
        clamp01((this.inkAt(pointOn(this.grid.lattice, side, along, across)) - 0.45) / 0.25),
      );
      return mean(solid) * ACROSS_WALL.length * 0.018;
    };
    const widths = ALONG_WALL.map(widthAt).sort((a, b) => a - b);
    // A wall runs to both corners, which a dark dot on the side does not.
    const reachesCorners = () => WALL_ENDS.every((along) => widthAt(along) > WALL.surelyNot);
    // A pointer can spoil two of the six either way.
    const [thin, thick] = [widths[2]!, widths[3]!];
    return {
      what: edge,
      isThere: (thin + thick) / 2 > WALL.thinnest,
      isSure: thick < WALL.surelyNot || (thin > WALL.surely && reachesCorners()),
    };
  }

  private inkAt(point: Point): number {
    return (this.paper - this.plane.paleness(point)) / (this.paper - this.ink);
  }

  private ringIn(cell: Cell): Point[] {
    return around(centreIn(this.grid, cell), 0.75 * this.grid.radius, 20);
  }
}
