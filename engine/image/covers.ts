import { allCells, withoutEdges } from '../core/geometry';
import type { Cell, Edge } from '../core/puzzle';
import { centreIn, innerSides, sideOf, type DiscGrid, type Clues } from './grid';
import { isColoured } from './ink';
import { pointOn, showsLineAt, type Side } from './lattice';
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
export function findCovers(
  plane: Plane,
  grid: DiscGrid,
  { numbers, walls }: Pick<Clues, 'numbers' | 'walls'>,
) {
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
    const reachInto = (cell: Cell) => (numbers.includes(cell) ? 0 : 0.5);
    return [-reachInto(before), 0, reachInto(after)].every((across) =>
      [0.4, 0.6].some((along) => isColoured(plane, pointOn(grid.lattice, side, along, across))),
    );
  }

  const hidden = innerSides(grid).filter(({ edge, side }) => !isBare(edge, side));
  const crossed = hidden.filter(({ edge, side }) => isCrossedInColour(edge, side));
  const line = lineFrom(
    numbers[0]!,
    crossed.map(({ edge }) => edge),
  );

  function isHidden(cell: Cell) {
    const inside = [0.35, 0.75].flatMap((share) =>
      around(centreIn(grid, cell), share * grid.radius, 12),
    );
    const isPlain = (point: Point) =>
      isPaper(point, cell) || (line.cells.has(cell) && isColoured(plane, point));
    return mean(inside.map((point) => Number(isPlain(point)))) < 0.5;
  }

  return {
    line: line.edges,
    cells: allCells(grid).filter((cell) => !numbers.includes(cell) && isHidden(cell)),
    walls: withoutEdges(
      hidden.map(({ edge }) => edge),
      [...walls, ...line.edges],
    ),
  };
}

/** The player's line runs unbroken from the 1 and never forks, so a fork may be a coloured cover. */
function lineFrom(start: Cell, crossings: Edge[]) {
  const edgesAt = (cell: Cell) => crossings.filter((edge) => edge.includes(cell));
  const forks = (cell: Cell) => edgesAt(cell).length > (cell === start ? 1 : 2);
  const cells = new Set([start]);
  for (const cell of cells) for (const next of edgesAt(cell).flat()) cells.add(next);
  return { cells, edges: crossings.filter((edge) => cells.has(edge[0]) && !edge.some(forks)) };
}
