/** What is on a grid in the daily's style: discs and walls in one ink, under and over a coloured line. */
import { allCells, withoutEdges } from '../core/geometry';
import type { Cell, Edge } from '../core/puzzle';
import type { Glyph } from '../core/seen-grid';
import type { Bar } from './bars';
import { clamp01, mean, median } from './colour';
import { glyphOf, seenGlyph, soften } from './glyph';
import {
  centreIn,
  found,
  innerSides,
  sideOf,
  unsure,
  type Contents,
  type Detection,
  type FoundGrid,
} from './grid';
import { pointOn, showsLineAt, type Side } from './lattice';
import { around, isColoured, Plane, type Point } from './plane';

/** `radius` is that of its discs, in pixels. */
type DiscGrid = FoundGrid & { radius: number };

/** `plane` shows the discs as dark. `anyBars` are those that a search for bars of any colour found. */
export function seeDiscContents(plane: Plane, grid: DiscGrid, anyBars: Bar[]): Contents {
  const ink = new BoardInk(plane, grid);
  const [discs, sides] = [ink.discs(), ink.walls()];
  const walls = found(sides);
  const covers = findCovers(plane, grid, found(discs), walls);
  // To the ink, a thin or coloured wall is only a grid line. But the player's line tints the sides
  // that it passes, and once it is long there are too few plain ones to compare with.
  const drawn = new Set(covers.lines.flat());
  const hinted = anyBars
    .filter(({ isHinted, what }) => isHinted && !what.some((cell) => drawn.has(cell)))
    .map(({ what }) => what);
  const overlooked = drawn.size < (grid.rows * grid.cols) / 3 ? withoutEdges(hinted, walls) : [];
  return {
    cells: discs.map(({ what, isThere }) => {
      const centre = centreIn(grid, what);
      return isThere
        ? { texts: [], glyph: seenGlyph(glyphOn(plane, centre, grid.radius), true) }
        : { texts: [], isFilled: isColoured(plane, centre) };
    }),
    bars: walls.map((edge) => ({ edge })),
    lines: covers.lines,
    unsure: {
      cells: [...unsure(discs), ...covers.cells],
      walls: [...unsure(sides), ...covers.walls, ...overlooked],
    },
  };
}

/** In cells. A wall is 0.1 to 0.25 thick; a grid line is thinner, and paler too. */
const WALL = { thinnest: 0.055, surelyNot: 0.035, surely: 0.075 };
const ACROSS_WALL = Array.from({ length: 15 }, (_, step) => (step - 7) * 0.018);
const ALONG_WALL = [0.22, 0.34, 0.46, 0.54, 0.66, 0.78];
const WALL_ENDS = [0.1, 0.9];

/** Measures discs, walls and the player's line against the board's own ink and paper. */
class BoardInk {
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

/** Two points further apart than this in any channel are different colours. */
const DIFFERENT = 28;
const CORNERS = [0.17, 0.83].flatMap((along) => [0.17, 0.83].map((across) => ({ along, across })));
const MIDDLE = [0.38, 0.5, 0.62];
/** In cells: clear of a grid line, and short of a disc. */
const BESIDE_LINE = 0.085;

/**
 * Finds what a touch dot, a scribble or a sticker may hide. Where there is no disc or wall there
 * must be bare paper, a thin grid line or the player's line. Anything else is a cover.
 */
function findCovers(plane: Plane, grid: DiscGrid, discs: Cell[], walls: Edge[]) {
  const isPaper = (point: Point, cell: Cell) =>
    CORNERS.filter(({ along, across }) => {
      const corner = pointOn(grid.lattice, sideOf(grid, cell, true), along, across);
      return plane.difference(point, corner) < DIFFERENT;
    }).length >= 2;

  function isBare([before, after]: Edge, side: Side) {
    return MIDDLE.some(
      (along) =>
        showsLineAt(plane, grid.lattice, side, along, BESIDE_LINE) &&
        (isPaper(pointOn(grid.lattice, side, along, -BESIDE_LINE), before) ||
          isPaper(pointOn(grid.lattice, side, along, BESIDE_LINE), after)),
    );
  }

  function isCrossedInColour([before, after]: Edge, side: Side) {
    const reachInto = (cell: Cell) => (discs.includes(cell) ? 0 : 0.5);
    return [-reachInto(before), 0, reachInto(after)].every((across) =>
      [0.4, 0.6].some((along) => isColoured(plane, pointOn(grid.lattice, side, along, across))),
    );
  }

  const hidden = innerSides(grid).filter(({ edge, side }) => !isBare(edge, side));
  const lines = hidden
    .filter(({ edge, side }) => isCrossedInColour(edge, side))
    .map((it) => it.edge);
  const onLine = new Set(lines.flat());

  function isHidden(cell: Cell) {
    const inside = [0.35, 0.75].flatMap((share) =>
      around(centreIn(grid, cell), share * grid.radius, 12),
    );
    const isPlain = (point: Point) =>
      isPaper(point, cell) || (onLine.has(cell) && isColoured(plane, point));
    return mean(inside.map((point) => Number(isPlain(point)))) < 0.5;
  }

  return {
    lines,
    cells: allCells(grid).filter((cell) => !discs.includes(cell) && isHidden(cell)),
    walls: withoutEdges(
      hidden.map(({ edge }) => edge),
      [...walls, ...lines],
    ),
  };
}

const PATCH = 36;
/** The part of a disc that is read, short of its blurred edge or a coloured ring. */
const WINDOW = 0.8;

/** The light number on a dark disc. */
function glyphOn(plane: Plane, centre: Point, radius: number): Glyph {
  const offsets = Array.from({ length: PATCH * PATCH }, (_, index) => ({
    x: ((2 * (index % PATCH) + 1) / PATCH - 1) * WINDOW,
    y: ((2 * Math.floor(index / PATCH) + 1) / PATCH - 1) * WINDOW,
  }));
  // Numbers are wider than they are tall, so the window is too.
  const levels = offsets.map(({ x, y }) =>
    Math.hypot(x, 1.2 * y) < WINDOW
      ? plane.lightness(centre.x + x * radius, centre.y + y * radius)
      : undefined,
  );
  const seen = levels.filter((level) => level !== undefined);
  const [ink, brightest] = [median(seen), Math.max(...seen)];
  const floor = ink + 0.12 * (brightest - ink);
  const values = Float32Array.from(levels, (level = 0) =>
    clamp01((level - floor) / (brightest - floor || 1)),
  );
  return glyphOf(soften({ width: PATCH, height: PATCH, values }));
}
