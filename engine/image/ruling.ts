import { allCells, range } from '../core/geometry';
import type { Cell } from '../core/puzzle';
import {
  furthestFrom,
  gapBetween,
  gapFromBlend,
  medianColour,
  nearestTo,
  type Rgb,
} from './colour';
import { innerSides, sideOf, type FoundGrid } from './grid';
import { pointOn } from './lattice';
import { Plane } from './plane';

/** How a board's plain cells and sides look. */
export interface Ruling {
  paper: Rgb;
  /** Each cell's own paper, which may be tinted. */
  papers: Rgb[];
  /** The boldest colour on a plain side, and the one in its middle. Outlined tiles have two. */
  line: Rgb;
  middle: Rgb;
  contrast: number;
  /** In pixels: how far a plain side reaches into a cell. */
  reach: number;
  /** In pixels: how far into each cell a wall is looked for. It may be drawn there as a border. */
  depths: number[];
}

/** In cells. */
const WIDEST_REACH = 0.17;
const CORNERS = [0.22, 0.78].flatMap((along) => [0.22, 0.78].map((across) => ({ along, across })));
const SIDES_SAMPLED = 60;
const SAME_SHADE = 20;
const RINGED = 40;

const midpoints = (inset: number) =>
  [inset, 1 - inset].flatMap((place) => [
    { along: 0.5, across: place },
    { along: place, across: 0.5 },
  ]);

/** The median of the most colours that are tints of one, so that coloured walls do not stain it. */
function commonestShade(paper: Rgb, colours: Rgb[]): Rgb {
  const families = colours.map((full) =>
    colours.filter((colour) => gapFromBlend(colour, paper, full) < SAME_SHADE),
  );
  return medianColour(families.reduce((most, each) => (each.length > most.length ? each : most)));
}

/** Takes the median side to be a plain one, so fewer than half may have a bar. */
export function rulingOf(plane: Plane, grid: FoundGrid): Ruling {
  const { lattice } = grid;
  const coloursIn = (cell: Cell, places: typeof CORNERS) =>
    places.map(({ along, across }) =>
      plane.colour(pointOn(lattice, sideOf(grid, cell, true), along, across)),
    );
  const paper = medianColour(allCells(grid).flatMap((cell) => coloursIn(cell, CORNERS)));

  const sides = innerSides(grid).filter(
    (_, index, all) => (index * SIDES_SAMPLED) % all.length < SIDES_SAMPLED,
  );
  const step = Math.max(0.5, lattice.pitch / 150);
  const steps = range(Math.ceil((WIDEST_REACH * lattice.pitch) / step));
  const cuts = sides.map(({ side }) =>
    [-1, 1].map((way) =>
      steps.map((index) =>
        plane.colour(pointOn(lattice, side, 0.5 + 0.2 * way, (index * way * step) / lattice.pitch)),
      ),
    ),
  );
  const profile = steps.map((index) => medianColour(cuts.flat().map((half) => half[index]!)));
  const peak = gapBetween(furthestFrom(paper, profile), paper);
  const reached = profile.findLastIndex((colour) => gapBetween(colour, paper) > 0.4 * peak);
  const reach = step * (reached + 0.5);
  // Hairlines fall on different pixels from side to side, so the profile shows them too pale.
  const line = commonestShade(
    paper,
    cuts.map((halves) =>
      furthestFrom(
        paper,
        halves.flatMap((half) => half.slice(0, reached + 2)),
      ),
    ),
  );
  const contrast = gapBetween(line, paper);

  // Discs and walls hide much of a cell, so its paper is whichever part is most like the others'.
  const inset = Math.max(0.08, (reach + 2) / lattice.pitch);
  const rim = [0.25, 0.75].flatMap((along) =>
    [inset, 1 - inset].flatMap((across) => [
      { along, across },
      { along: across, across: along },
    ]),
  );
  const papers = allCells(grid).map((cell) =>
    nearestTo(paper, coloursIn(cell, [...CORNERS, ...rim])),
  );

  // What shows inside all four sides is a disc or a badge, and no bar.
  const deepest = reach + Math.max(3, 0.04 * lattice.pitch);
  const isRingedAt = (cell: Cell, depth: number) =>
    coloursIn(cell, midpoints(depth / lattice.pitch)).every(
      (colour) => gapFromBlend(colour, papers[cell]!, paper) > RINGED,
    );
  const depths = allCells(grid).map((cell) => {
    for (let depth = reach + 1; depth < deepest + 1.5; depth += 0.5)
      if (isRingedAt(cell, depth)) return Math.max(reach - 0.5, Math.min(deepest, depth - 1.5));
    return deepest;
  });
  return { paper, papers, line, middle: profile[0]!, contrast, reach, depths };
}
