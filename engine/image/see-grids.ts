/** The image reader's entry: each grid in a picture, as seen. */
import { allCells, edgeKey } from '../core/geometry';
import type { Cell } from '../core/puzzle';
import { orRefusal } from '../core/reason';
import type { SeenCell, SeenGrid } from '../core/seen-grid';
import { align } from './grids/align';
import { findBars, type Bar } from './bars';
import { gapBetween, median, toColour } from './colour';
import { seeDiscContents } from './disc-contents';
import { discsOn, findDiscGroups, lieOnLine } from './discs';
import { seeDrawing, type DrawnCell } from './drawing';
import type { GridPlace } from './grids/growth';
import { seenGlyph } from './glyph';
import { centreIn, unsure, type Contents, type FoundGrid } from './grid';
import { endingOf } from './margins';
import { showsOverlay } from './overlay';
import { Plane, UNSTRETCHED, type Pixels } from './plane';
import { rulingOf } from './ruling';
import { writingAt } from './writing';

/** In cells, over a whole board. If its cells are oblong by less, they are taken to be square. */
const NEARLY_SQUARE = 0.1;
const OTHER_HEIGHT = 0.2;
const OTHER_COLOUR = 28;

/** The picture round one grid, with square cells and true colours, and what each way of seeing it needs. */
export type View = ReturnType<typeof viewOf>;

export function viewOf(pixels: Pixels, place: GridPlace) {
  const { rows, cols, runsOn, isDotted } = place;
  const box = isDotted
    ? place.box
    : align(new Plane(pixels, UNSTRETCHED, 'light'), place.box, place);
  const stretch = (box.width * rows) / (box.height * cols);
  const isSquare = Math.abs(stretch - 1) * Math.max(rows, cols) < NEARLY_SQUARE;
  const pitch = isSquare ? (box.width + box.height) / (cols + rows) : box.width / cols;
  const plane = new Plane(pixels, UNSTRETCHED, 'light', isSquare ? 1 : stretch);
  const middle = { x: box.left + box.width / 2, y: (box.top + box.height / 2) * plane.stretch };
  const lattice = { x: middle.x - (cols * pitch) / 2, y: middle.y - (rows * pitch) / 2, pitch };
  const grid: FoundGrid = { rows, cols, runsOn, lattice };
  const ruling = rulingOf(plane, grid);
  return { box, plane, grid, ruling, bars: findBars(plane, grid, ruling) };
}

export const seeAnyStyle = (view: View) => seeGrid(view, seeContents(view));

/** The daily's line is so wide that its boards need a way of their own, which costs another pass over the picture. */
export function seeDailyStyle(pixels: Pixels, views: View[]) {
  // A photograph behind the page may be too busy to search for discs.
  const search = orRefusal(() => ({ groups: findDiscGroups(pixels) }));
  const groups = search.ok ? search.groups : [];
  const dailies = views.flatMap((view) => {
    const group = view.plane.stretch === 1 && discsOn(view.grid, groups);
    return group ? { view, ...group } : [];
  });
  const onLine = groups.find(lieOnLine)?.discs.length ?? 0;
  return {
    /** As on a finished daily, whose grid lines are gone. */
    hasLineWithoutGrid: onLine > 0 && dailies.every(({ discs }) => discs.length < onLine / 2),
    grids: dailies.map(({ view, plane, radius }) =>
      seeGrid(view, seeDiscContents(plane, { ...view.grid, radius }, view.bars)),
    ),
  };
}

function seeContents({ plane, grid, ruling, bars }: View): Contents {
  const { cells, lines, crosses } = seeDrawing(plane, grid);
  const marked = new Set([...lines, ...crosses].flat());
  const writings = cells.map((drawn, cell) =>
    marked.has(cell) && !drawn.isInked && !drawn.disc
      ? 'blank'
      : writingAt(plane, centreIn(grid, cell), grid.lattice.pitch, drawn),
  );
  const usualHeight = median(
    writings.flatMap((each) => (typeof each === 'string' || each.isUnclear ? [] : each.height)),
  );
  function isUnsure(cell: Cell): boolean {
    const writing = writings[cell]!;
    if (writing === 'unclear') return true;
    if (writing !== 'blank')
      return !!writing.isUnclear || Math.abs(writing.height / usualHeight - 1) > OTHER_HEIGHT;
    if (marked.has(cell)) return cells[cell]!.isInked || !!cells[cell]!.disc;
    return gapBetween(plane.colour(centreIn(grid, cell)), ruling.papers[cell]!) > OTHER_COLOUR;
  }
  return {
    cells: writings.map((writing, cell) => ({
      ...seenCell(cells[cell]!),
      ...(typeof writing !== 'string' && {
        glyph: { ...seenGlyph(writing.glyph, false), isUnclear: writing.isUnclear },
      }),
    })),
    bars: bars.filter(({ isThere }) => isThere).map(({ what, isBold }) => ({ edge: what, isBold })),
    lines,
    crosses,
    unsure: { cells: allCells(grid).filter(isUnsure), walls: unsure(withoutLines(bars, lines)) },
  };
}

/** A side that the player's line crosses has no wall. */
const withoutLines = (bars: Bar[], lines: Contents['lines']) => {
  const crossed = new Set(lines.map(edgeKey));
  return bars.filter(({ what, isThere }) => isThere || !crossed.has(edgeKey(what)));
};

const seenCell = ({ paper, disc, isInked, isBridge }: DrawnCell): SeenCell => ({
  texts: [],
  colour: toColour(paper),
  isInked,
  isBridge,
  ...(disc && { disc: toColour(disc.rim), middle: toColour(disc.middle) }),
});

function seeGrid({ box, plane, grid, ruling }: View, contents: Contents): SeenGrid {
  const ending = endingOf(plane, grid, ruling);
  const notes =
    grid.runsOn === 'within-image'
      ? ['The grid seems to go on past what was read. Is the picture tilted or stretched?']
      : [];
  return {
    source: 'picture',
    rows: grid.rows,
    cols: grid.cols,
    box,
    ...contents,
    isOverlaid: showsOverlay(plane, grid),
    isCutOff: ending === 'cut',
    touchesEdge: ending === 'unseen',
    unsure: { ...contents.unsure, notes },
  };
}
