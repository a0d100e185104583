import { allCells, range } from '../core/geometry';
import type { Cell } from '../core/puzzle';
import { furthestFrom, gapBetween, medianColour, nearestTo, type Colour } from './colour';
import { innerSides, sideOf, type FoundGrid } from './grid';
import { pointOn } from './lattice';
import type { Plane } from './plane';

/** How a board's plain cells and sides look. */
export interface Ruling {
  paper: Colour;
  /** Each cell's own paper, which may be tinted. */
  papers: Colour[];
  /** The boldest colour on a plain side, and the one in its middle. Outlined tiles have two. */
  line: Colour;
  middle: Colour;
  contrast: number;
  /** In pixels: how far a plain side reaches into a cell. */
  reach: number;
}

/** In cells. */
const WIDEST_REACH = 0.17;
const CORNERS = [0.22, 0.78].flatMap((along) => [0.22, 0.78].map((across) => ({ along, across })));
const SIDES_SAMPLED = 60;

/** A path crosses over half of the sides, so fewer than half are walls, and the median side is plain. */
export function rulingOf(plane: Plane, grid: FoundGrid): Ruling {
  const { lattice } = grid;
  const coloursIn = (cell: Cell, places: typeof CORNERS) =>
    places.map(({ along, across }) =>
      plane.colour(pointOn(lattice, sideOf(grid, cell, true), along, across)),
    );
  const paper = medianColour(allCells(grid).flatMap((cell) => coloursIn(cell, CORNERS)));

  const sides = innerSides(grid).filter((_, index, all) => (index * SIDES_SAMPLED) % all.length < SIDES_SAMPLED);
  const step = Math.max(0.5, lattice.pitch / 150);
  const profile = range(Math.ceil((WIDEST_REACH * lattice.pitch) / step)).map((index) =>
    medianColour(
      sides.flatMap(({ side }) =>
        [-step, step].map((way) =>
          plane.colour(pointOn(lattice, side, 0.5 + 0.2 * Math.sign(way), (index * way) / lattice.pitch)),
        ),
      ),
    ),
  );
  const line = furthestFrom(paper, profile);
  const contrast = gapBetween(line, paper);
  const reach = step * (profile.findLastIndex((colour) => gapBetween(colour, paper) > 0.4 * contrast) + 0.5);

  // Discs and walls hide much of a cell, so its paper is whichever part is most like the others'.
  const inset = Math.max(0.08, (reach + 2) / lattice.pitch);
  const rim = [0.25, 0.75].flatMap((along) =>
    [inset, 1 - inset].flatMap((across) => [{ along, across }, { along: across, across: along }]),
  );
  const papers = allCells(grid).map((cell) => nearestTo(paper, coloursIn(cell, [...CORNERS, ...rim])));
  return { paper, papers, line, middle: profile[0]!, contrast, reach };
}
