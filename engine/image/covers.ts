import { allCells } from '../geometry';
import type { Cell, Edge } from '../puzzle';
import { centreIn, innerSides, sideOf, type FoundGrid } from './grid';
import { pointOn, showsLineAt, type Side } from './lattice';
import { isColoured } from './ink';
import { around, mean, type Plane, type Point } from './plane';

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
export function findCovers(plane: Plane, grid: FoundGrid, numbered: Cell[], walls: Edge[]) {
  const line = traceLine(plane, grid, numbered);
  const isPaper = (point: Point, cell: Cell) =>
    CORNERS.filter(({ along, across }) => {
      const corner = pointOn(grid.lattice, sideOf(grid, cell, true), along, across);
      return plane.difference(point, corner) < DIFFERENT;
    }).length >= 2;

  function hidesCell(cell: Cell) {
    const centre = centreIn(grid, cell);
    const inside = [0.35, 0.75].flatMap((share) => around(centre, share * grid.radius, 12));
    const isPlain = (point: Point) =>
      isPaper(point, cell) || (line.cells.has(cell) && isColoured(plane, point));
    return mean(inside.map((point) => Number(isPlain(point)))) < 0.5;
  }

  function hidesSide([before, after]: Edge, side: Side) {
    const isPlain = (along: number) =>
      showsLineAt(plane, grid.lattice, side, along, BESIDE_LINE) &&
      (isPaper(pointOn(grid.lattice, side, along, -BESIDE_LINE), before) ||
        isPaper(pointOn(grid.lattice, side, along, BESIDE_LINE), after));
    return !MIDDLE.some(isPlain);
  }

  const explained = new Set([...walls, ...line.edges].map(String));
  return {
    cells: allCells(grid).filter((cell) => !numbered.includes(cell) && hidesCell(cell)),
    walls: innerSides(grid)
      .filter(({ edge, side }) => !explained.has(String(edge)) && hidesSide(edge, side))
      .map(({ edge }) => edge),
  };
}

/** The player's line: colour that runs from a disc, unbroken, through the middles of cells. */
function traceLine(plane: Plane, grid: FoundGrid, numbered: Cell[]) {
  const reachInto = (cell: Cell) => (numbered.includes(cell) ? 0 : 0.5);
  const crossings = innerSides(grid)
    .filter(({ edge: [before, after], side }) =>
      [-reachInto(before), 0, reachInto(after)].every((across) =>
        [0.4, 0.6].some((along) => isColoured(plane, pointOn(grid.lattice, side, along, across))),
      ),
    )
    .map(({ edge }) => edge);
  const cells = new Set(numbered);
  for (const cell of cells) {
    for (const next of crossings.filter((edge) => edge.includes(cell)).flat()) cells.add(next);
  }
  return { cells, edges: crossings.filter(([cell]) => cells.has(cell)) };
}
