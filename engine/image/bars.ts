import { allCells } from '../core/geometry';
import type { Edge } from '../core/puzzle';
import { gapBetween, medianColour, type Colour } from './colour';
import { cutAcross, NEW_COLOUR, type Cut } from './cuts';
import { innerSides, type Detection, type FoundGrid } from './grid';
import { pointOn } from './lattice';
import { median, type Plane } from './plane';
import type { Ruling } from './ruling';

const ALONG = [0.32, 0.41, 0.5, 0.59, 0.68];
const ENDS = [0.22, 0.78];
/** In pixels. This much more line is a strength of 1, as a new colour is. */
const EXTRA_WIDTH = 1.35;
/** A faint line's width is measured as if it had this contrast, or noise would pass for width. */
const LEAST_CONTRAST = 110;
const STRENGTH = { surelyNot: 0.7, surely: 1.2 };
const OUTLINE = { spread: 0.4, boldest: 1.6 };
const TINTED = 12;
const SAME_COLOUR = 70;

export interface Bar extends Detection<Edge> {
  /** Whether anything, however faint, runs the length of the side. */
  isHinted: boolean;
}

interface MeasuredBar extends Bar {
  strength: number;
  colour: Colour;
  /** The papers of its two cells, where they are not the board's. */
  tints: Colour[];
  /** For each of its cells, the colours just inside its two ends, which a disc does not reach. */
  rims: Colour[][];
}

/** Finds walls of any colour: sides that have a colour which plain ones lack, or more of theirs. */
export function findBars(plane: Plane, grid: FoundGrid, ruling: Ruling): Bar[] {
  const bars = withoutOutlines(grid, measureSides(plane, grid, ruling));
  const walls = bars.filter(({ isThere }) => isThere);
  if (walls.length === 0) return bars;
  // A board's walls are of one colour. A bar of another may be no wall, and a cell or disc of that one hides walls.
  const wallColour = medianColour(walls.map(({ colour }) => colour));
  const isWallColour = (colour: Colour) => gapBetween(colour, wallColour) <= NEW_COLOUR;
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
      strength,
      colour: medianColour(cuts.map(({ boldest }) => boldest)),
      tints,
      rims: [-rim, rim].map((across) =>
        ENDS.map((along) => plane.colour(pointOn(grid.lattice, side, along, across))),
      ),
    };
  });
}

/** No cell is walled in, so one that seems to be is outlined, as the start often is. */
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
