import { allCells, range } from '../core/geometry';
import type { Edge } from '../core/puzzle';
import { blend, gapBetween, gapFromBlend, medianColour, type Colour } from './colour';
import { innerSides, type Detection, type FoundGrid } from './grid';
import { pointOn, type Side } from './lattice';
import { median, sum, type Plane } from './plane';
import type { Ruling } from './ruling';

const ALONG = [0.32, 0.41, 0.5, 0.59, 0.68];
const ENDS = [0.22, 0.78];
/** What counts as a strength of 1: a colour this new, or this many more pixels of line. */
const NEW_COLOUR = 42;
const EXTRA_WIDTH = 1.35;
/** A faint line's width is measured as if it had this contrast, or noise would pass for width. */
const LEAST_CONTRAST = 110;
const STRENGTH = { surelyNot: 0.7, surely: 1.2 };
const OUTLINE_SPREAD = 0.4;
const BOLDEST_OUTLINE = 1.6;
const SAME_COLOUR = 70;

export interface Bar extends Detection<Edge> {
  /** Whether anything, however faint, runs the length of the side. */
  isHinted: boolean;
}

/** Finds walls of any colour: sides that have a colour which plain ones lack, or more of theirs. */
export function findBars(plane: Plane, grid: FoundGrid, ruling: Ruling): Bar[] {
  const sides = innerSides(grid).map(({ edge, side }) => ({
    edge,
    side,
    cuts: ALONG.map((along) => cutAcross(plane, grid, ruling, edge, side, along)),
  }));
  const plainMass = median(sides.map(({ cuts }) => median(cuts.map(({ mass }) => mass))));

  const marks = sides.map(({ edge, side, cuts }) => {
    const papers = edge.map((cell) => ruling.papers[cell]!);
    const contrast = Math.max(ruling.contrast, ...papers.map((paper) => gapBetween(paper, ruling.line)));
    const expected = (plainMass * contrast) / (ruling.contrast || 1);
    const strengthOf = ({ novelty, mass }: Cut) =>
      Math.max(novelty / NEW_COLOUR, (mass - expected) / Math.max(contrast, LEAST_CONTRAST) / EXTRA_WIDTH);
    const strengths = cuts.map(strengthOf).sort((a, b) => a - b);
    // A wall runs on towards the corners, which a line across the side does not.
    const isThere =
      median(strengths) > 1 &&
      ENDS.every((along) => strengthOf(cutAcross(plane, grid, ruling, edge, side, along)) > STRENGTH.surelyNot);
    const tints = papers.filter((paper) => gapBetween(paper, ruling.paper) > 12);
    // Where not even the grid line shows, something lies over it.
    const isBlank = tints.length === 0 && median(cuts.map(({ mass }) => mass)) < 0.25 * plainMass;
    return {
      what: edge,
      isThere,
      isSure: isThere ? strengths[1]! > STRENGTH.surely : strengths.at(-2)! < STRENGTH.surelyNot && !isBlank,
      isHinted: strengths[0]! > STRENGTH.surelyNot,
      colour: medianColour(cuts.map(({ boldest }) => boldest)),
      strength: median(strengths),
      tints,
    };
  });

  // No cell is walled in, so one that seems to be is outlined, as the start often is.
  const outlines = allCells(grid).flatMap((cell) => {
    const around = marks.filter(({ what }) => what.includes(cell));
    if (!around.every(({ strength }) => strength > STRENGTH.surelyNot)) return [];
    const faintest = around.reduce((least, each) => (each.strength < least.strength ? each : least));
    return around.filter(({ strength }) => strength < faintest.strength + OUTLINE_SPREAD);
  });
  const bars = marks.map((mark) =>
    outlines.includes(mark) ? { ...mark, isThere: false, isHinted: false, isSure: mark.strength < BOLDEST_OUTLINE } : mark,
  );

  // A board's walls are of one colour. A bar of another is no wall, and a cell of that one hides walls.
  const walls = bars.filter(({ isThere }) => isThere);
  const wallColour = medianColour(walls.map(({ colour }) => colour));
  const isWallColour = (colour: Colour) => walls.length > 0 && gapBetween(colour, wallColour) < SAME_COLOUR;
  const hidesWalls = (tint: Colour) => walls.length > 0 && gapBetween(tint, wallColour) < NEW_COLOUR;
  return bars.map(({ what, isThere, isSure, isHinted, colour, tints }) => ({
    what, isThere, isHinted,
    isSure: isSure && (isThere ? isWallColour(colour) : !tints.some(hidesWalls)),
  }));
}

interface Cut {
  /** How far its strangest colour is from any on a plain side. */
  novelty: number;
  /** Contrast summed over pixels, which blur does not change. */
  mass: number;
  boldest: Colour;
}

function cutAcross(
  plane: Plane,
  { lattice }: FoundGrid,
  { paper, papers, line, middle, reach, depths }: Ruling,
  edge: Edge,
  side: Side,
  along: number,
): Cut {
  const [before, after] = [papers[edge[0]]!, papers[edge[1]]!];
  const [back, forward] = [depths[edge[0]]!, depths[edge[1]]!];
  const count = Math.max(2, Math.min(24, Math.ceil(back + forward)));
  const step = (back + forward) / count;
  const colours = range(count + 1).map((index) =>
    plane.colour(pointOn(lattice, side, along, (index * step - back) / lattice.pitch)),
  );
  // A hairline is bolder where it falls on a whole pixel than the median shows.
  const fullLine = reach < 1.5 ? blend(paper, line, 1.5) : line;
  const noveltyOf = (colour: Colour) =>
    Math.min(
      gapFromBlend(colour, before, after),
      gapFromBlend(colour, before, fullLine),
      gapFromBlend(colour, after, fullLine),
      gapFromBlend(colour, middle, fullLine),
    );
  const novelties = colours.map(noveltyOf);
  const novelty = Math.max(...novelties);
  return {
    novelty,
    mass: step * sum(colours.map((colour) => gapFromBlend(colour, before, after))),
    boldest: novelty > NEW_COLOUR ? colours[novelties.indexOf(novelty)]! : line,
  };
}
