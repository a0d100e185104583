/** The image reader's entry: each grid in a picture, as seen. */
import type { Cell } from '../core/puzzle';
import { orRefusal, Refused } from '../core/reason';
import type { SeenGrid } from '../core/seen-grid';
import { findBars } from './bars';
import { gapBetween, medianColour, toColour, type Rgb } from './colour';
import { seeDiscContents } from './disc-contents';
import { findDiscGrids } from './disc-grids';
import { boxOf, centreIn, type Contents, type FoundGrid } from './grid';
import { endingOf } from './margins';
import { showsOverlay } from './overlay';
import { around, Plane, requireReadableSize, UNSTRETCHED, type Pixels } from './plane';
import { imageReason } from './reasons';
import { rulingOf, type Ruling } from './ruling';
import { seeSquareContents } from './square-contents';
import { findSquareGrids } from './square-grids';

/** In cells from the middle: inside any disc, and clear of most that is written on one. */
const DISC_RING = 0.26;
const SAME_COLOUR = 28;

/**
 * There are two routes to a grid. The one by discs is quick, and sees through the player's line.
 * The one by squares takes any style, and runs only when it is asked for. Throws `Refused`.
 */
export function seeGrids(pixels: Pixels, longestSide: number) {
  if (!pixels) throw new Refused(imageReason('bad-image/missing'));
  requireReadableSize(pixels);
  if (pixels.data?.length !== pixels.width * pixels.height * 4)
    throw new Refused(imageReason('bad-image/length'));

  const plane = new Plane(pixels, UNSTRETCHED, 'light');
  const { grids, hasLineWithoutGrid } = findDiscGrids(pixels, longestSide);
  return {
    /** As on a finished daily, whose grid lines are gone. */
    hasLineWithoutGrid,
    byDiscs: (hasLineWithoutGrid ? [] : grids).map((themed) =>
      seeGrid(plane, themed.grid, (ruling) =>
        seeDiscContents(themed, findBars(plane, themed.grid, ruling)),
      ),
    ),
    bySquares(): SeenGrid[] {
      // A photograph behind the page may be too busy for this route, and not for the first.
      const squares = orRefusal(() => ({ grids: findSquareGrids(plane, longestSide) }));
      return (squares.ok ? squares.grids : []).map((grid) =>
        seeGrid(plane, grid, (ruling) => seeSquareContents(plane, grid, ruling)),
      );
    },
  };
}

/** `plane` has the image's true colours. */
function seeGrid(plane: Plane, grid: FoundGrid, see: (ruling: Ruling) => Contents): SeenGrid {
  const ruling = rulingOf(plane, grid);
  const contents = see(ruling);
  const isOverlaid = showsOverlay(plane, grid);
  const ending = endingOf(plane, grid, ruling);
  const notes = [
    grid.runsOn === 'within-image' &&
      'The grid seems to go on past what was read. Is the picture tilted or stretched?',
    ending === 'unseen' &&
      'The board touches the edge of the picture, so it may be part of a larger one.',
    isOverlaid && 'A path or a hint is drawn over the board, and may hide part of it.',
  ].filter((note) => note !== false);
  return {
    source: 'picture',
    rows: grid.rows,
    cols: grid.cols,
    box: boxOf(grid),
    ...contents,
    cells: contents.cells.map((seen, cell) => ({
      ...seen,
      ...coloursIn(plane, grid, cell, ruling.papers[cell]!),
    })),
    isOverlaid,
    isCutOff: ending === 'cut',
    unsure: { ...contents.unsure, notes },
  };
}

function coloursIn(plane: Plane, grid: FoundGrid, cell: Cell, paper: Rgb) {
  const centre = centreIn(grid, cell);
  const ring = around(centre, DISC_RING * grid.lattice.pitch, 12).map((at) => plane.colour(at));
  const disc = medianColour(ring);
  const isRound = ring.filter((each) => gapBetween(each, disc) < SAME_COLOUR).length > 9;
  return {
    colour: toColour(paper),
    middle: toColour(plane.colour(centre)),
    ...(isRound && gapBetween(disc, paper) > SAME_COLOUR && { disc: toColour(disc) }),
  };
}
