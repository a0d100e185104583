import { allCells, range } from '../core/geometry';
import type { Edge } from '../core/puzzle';
import { blend, gapBetween, gapFromBlend, median, medianColour, sum, type Rgb } from './colour';
import { innerSides, type Detection, type FoundGrid } from './grid';
import { pointOn, type Side } from './lattice';
import { Plane } from './plane';
import type { Ruling } from './ruling';

const ALONG = [0.32, 0.41, 0.5, 0.59, 0.68];
const ENDS = [0.22, 0.78];
/** In pixels. This much more line is a strength of 1, as a new colour is. */
const EXTRA_WIDTH = 1.35;
/** A faint line's width is measured as if it had this contrast, or noise would pass for width. */
const LEAST_CONTRAST = 110;
const STRENGTH = { surelyNot: 0.7, surely: 1.2 };
const OUTLINE = { spread: 0.4, boldest: 1.6 };
/** A colour this far from the expected ones is not noise. */
const NEW_COLOUR = 42;
const TINTED = 12;
const SAME_COLOUR = 70;

export interface Bar extends Detection<Edge> {
  /** Whether anything, however faint, runs the length of the side. */
  isHinted: boolean;
  isBold: boolean;
}

interface MeasuredBar extends Bar {
  strength: number;
  colour: Rgb;
  /** The papers of its two cells, where they are not the board's. */
  tints: Rgb[];
  /** For each of its cells, the colours just inside its two ends, which a disc does not reach. */
  rims: Rgb[][];
}

/** Finds walls of any colour: sides that have a colour which plain ones lack, or more of theirs. */
export function findBars(plane: Plane, grid: FoundGrid, ruling: Ruling): Bar[] {
  const bars = withoutOutlines(grid, measureSides(plane, grid, ruling));
  const walls = bars.filter(({ isThere }) => isThere);
  if (walls.length === 0) return bars;
  // A board's walls are of one colour. A bar of another may be no wall, and a cell or disc of that one hides walls.
  const wallColour = medianColour(walls.map(({ colour }) => colour));
  const isWallColour = (colour: Rgb) => gapBetween(colour, wallColour) <= NEW_COLOUR;
  const isInKeeping = ({ isThere, colour, tints, rims }: MeasuredBar) =>
    isThere
      ? gapBetween(colour, wallColour) < SAME_COLOUR
      : !tints.some(isWallColour) && !rims.some((ends) => ends.every(isWallColour));
  return bars.map((bar) => ({ ...bar, isSure: bar.isSure && isInKeeping(bar) }));
}

function measureSides(plane: Plane, grid: FoundGrid, ruling: Ruling): MeasuredBar[] {
  const sides = innerSides(grid).map(({ edge, side }) => {
    const cutAt = (along: number) => cutAcross(plane, grid, ruling, edge, side, along);
    const cuts = ALONG.map(cutAt);
    const [mass, ridge] = [
      median(cuts.map((cut) => cut.mass)),
      median(cuts.map((cut) => cut.ridge)),
    ];
    return { edge, side, cutAt, cuts, mass, ridge };
  });
  const rim = (ruling.reach + 2) / grid.lattice.pitch;
  const plainMass = median(sides.map(({ mass }) => mass));
  const plainRidge = median(sides.map(({ ridge }) => ridge));

  return sides.map(({ edge, side, cutAt, cuts, ridge }) => {
    const papers = edge.map((cell) => ruling.papers[cell]!);
    const tints = papers.filter((paper) => gapBetween(paper, ruling.paper) > TINTED);
    const contrast = Math.max(
      ruling.contrast,
      ...papers.map((paper) => gapBetween(paper, ruling.line)),
    );
    const expectedMass = (plainMass * contrast) / (ruling.contrast || 1);
    const strengthOf = ({ novelty, mass }: Cut) =>
      Math.max(
        novelty / NEW_COLOUR,
        (mass - expectedMass) / Math.max(contrast, LEAST_CONTRAST) / EXTRA_WIDTH,
      );
    const strengths = cuts.map(strengthOf).sort((a, b) => a - b);
    const strength = median(strengths);
    // A wall runs on towards the corners, which a line across the side does not.
    const isThere =
      strength > 1 && ENDS.every((along) => strengthOf(cutAt(along)) > STRENGTH.surelyNot);
    // Where not even the grid line shows, something lies over it.
    const isCovered = tints.length === 0 && ridge < 0.25 * plainRidge;
    return {
      what: edge,
      isThere,
      isSure: isThere
        ? strengths[1]! > STRENGTH.surely
        : strengths.at(-2)! < STRENGTH.surelyNot && !isCovered,
      isHinted: strengths[0]! > STRENGTH.surelyNot,
      isBold: isThere && isBoldAt(plane, grid, ruling, side),
      strength,
      colour: medianColour(cuts.map(({ boldest }) => boldest)),
      tints,
      rims: [-rim, rim].map((across) =>
        ENDS.map((along) => plane.colour(pointOn(grid.lattice, side, along, across))),
      ),
    };
  });
}

/** In cells: past the thickest wall. */
const BOLD_FLANK = 0.2;

/** Whether a side has a strong stroke all along, twice as wide as a grid line or far stronger. A glow behind the board is neither. */
function isBoldAt(
  plane: Plane,
  { lattice }: FoundGrid,
  { reach, contrast }: Ruling,
  side: Side,
): boolean {
  const offsets = range(41).map((step) => (step / 20 - 1) * BOLD_FLANK);
  return (
    [0.18, 0.5, 0.82].filter((along) => {
      const colours = offsets.map((across) => plane.colour(pointOn(lattice, side, along, across)));
      const gaps = colours.map((colour) => gapFromBlend(colour, colours[0]!, colours.at(-1)!));
      const peak = Math.max(...gaps);
      const width = (gaps.filter((gap) => gap > peak / 2).length * BOLD_FLANK * lattice.pitch) / 20;
      return (
        peak > LEAST_CONTRAST &&
        (width > Math.max(4 * reach, 2 * reach + 2) || peak > 1.8 * contrast)
      );
    }).length === 3
  );
}

/** Bars on every side of a cell are an outline round it, and no walls. */
function withoutOutlines(grid: FoundGrid, bars: MeasuredBar[]): MeasuredBar[] {
  const outlines = allCells(grid).flatMap((cell) => {
    const around = bars.filter(({ what }) => what.includes(cell));
    const faintest = Math.min(...around.map(({ strength }) => strength));
    return faintest > STRENGTH.surelyNot
      ? around.filter(({ strength }) => strength < faintest + OUTLINE.spread)
      : [];
  });
  return bars.map((bar) =>
    outlines.includes(bar)
      ? { ...bar, isThere: false, isHinted: false, isSure: bar.strength < OUTLINE.boldest }
      : bar,
  );
}

interface Cut {
  /** How far its strangest colour is from any on a plain side. */
  novelty: number;
  /** Contrast summed over pixels, which blur does not change. */
  mass: number;
  /** How far anything stands out from its two ends. */
  ridge: number;
  boldest: Rgb;
}

/** Measures what lies across a side at one place, against how a plain side looks. */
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
  const noveltyOf = (colour: Rgb) =>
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
    ridge: Math.max(...colours.map((colour) => gapFromBlend(colour, colours[0]!, colours.at(-1)!))),
    boldest: novelty > NEW_COLOUR ? colours[novelties.indexOf(novelty)]! : line,
  };
}
