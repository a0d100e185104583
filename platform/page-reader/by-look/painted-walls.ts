import { hasEdge, neighbours, tidyEdges, type Edge, type Size } from '../../../engine/doors/core';
import type { Trace } from '../../../engine/doors/daily';
import type { EdgePaint } from './edges';
import type { Faces } from './faces';
import {
  chromaOf,
  contrast,
  isAlike,
  paintOver,
  sharesHue,
  type Colour,
  type Patch,
} from './patch';
import { median, widthOf } from './rect';
import { spread } from './spread';

/**
 * A bar's weight is its thickness in CSS pixels times its contrast. A wall outweighs a grid line
 * by this much.
 */
const STANDS_OUT = 1.4;
const LIGHTEST_WALL = 0.45;
const FAINTEST_WALL = 0.14;
/** In CSS pixels, or in weight: how much a Sudoku's boxes are set off at the least. */
const BOX_LINE = 0.45;

/** A bar that stands out from the grid's lines. Bars of one pen look the same. */
interface Candidate {
  edge: Edge;
  colour: Colour;
  pen: string;
  mayBeLine: boolean;
}

/**
 * The path has to cross every line of the grid somewhere, and more than half of all edges. So the
 * lightest edge of a line, and the median edge of the board, show what is no wall.
 */
export function readPaintedWalls(
  size: Size,
  edges: EdgePaint[],
  faces: Faces,
  trace: Trace,
  scale: number,
) {
  const { blank, middles } = faces;
  const weightOf = (bar: Patch) => (widthOf(bar) / scale) * contrast(blank, bar.colour);
  // The rings round a few cells, such as the numbered ones, say nothing of the grid's lines.
  const rings = edges.flatMap(({ bars }) => bars.filter(({ isRing }) => isRing).map(weightOf));
  const plainRing = rings.sort((a, b) => a - b)[rings.length >> 2] ?? 0;
  const heaviest = ({ bars }: EdgePaint) =>
    Math.max(0, ...bars.map((bar) => Math.min(weightOf(bar), bar.isRing ? plainRing : Infinity)));
  const usual = median(edges.map(heaviest));
  const widest = ({ bars }: EdgePaint) => Math.max(0, ...bars.map(widthOf));
  const [usualWidth, leastWidths] = [median(edges.map(widest)), leastByLine(edges, widest)];
  const floors = leastByLine(edges, heaviest);
  const filled = new Set(trace.filled);

  const candidates = edges.flatMap(({ edge, line, bars }) => {
    const least = Math.max(LIGHTEST_WALL, STANDS_OUT * usual, STANDS_OUT * floors.get(line)!);
    const ruleWidth = Math.max(usualWidth, leastWidths.get(line)!);
    const reached = edge.filter((cell) => filled.has(cell));
    return bars
      .filter((bar) => !bar.isRing && contrast(blank, bar.colour) >= FAINTEST_WALL)
      .filter((bar) => weightOf(bar) >= least)
      .map((bar) => {
        const shown = paintOver(blank, bar.colour);
        // A filled cell may tint its grid lines, or bridge the gap to the next in its own colour.
        const isTint = widthOf(bar) <= ruleWidth * 1.2 && chromaOf(shown) > 0.2;
        const isBridge = reached.some(
          (cell) => isAlike(middles[cell]!, shown) && !faces.numbered.has(cell),
        );
        const mayBeLine = (reached.length > 0 && isTint) || (reached.length > 1 && isBridge);
        return { edge, mayBeLine, colour: shown, pen: `${bar.colour} ${Math.round(widthOf(bar))}` };
      });
  });
  const bars = withoutLine(size, candidates, faces, trace);
  const walls = edgesOf(bars);
  const leavesNoChoice = walls.length >= (size.rows - 1) * (size.cols - 1);
  return {
    walls,
    /** Bars of two colours on every unused edge are the gaps in a finished line as well. */
    isUnsure: leavesNoChoice && bars.some(({ colour }) => !isAlike(colour, bars[0]!.colour)),
    hasBoxes: [floors, leastByLine(edges, ({ gap }) => gap / scale)].some((each) =>
      marksBoxes(size, each),
    ),
  };
}

/** Leaves out the bars that the player's line has painted. */
function withoutLine(size: Size, candidates: Candidate[], { grounds }: Faces, trace: Trace) {
  const isFilled = (cell: number) => trace.filled.includes(cell);
  const wallPens = new Set(
    candidates
      .filter(({ edge, mayBeLine }) => !mayBeLine && !edge.every(isFilled))
      .map(({ pen }) => pen),
  );
  const isSure = ({ mayBeLine, pen }: Candidate) => !mayBeLine || wallPens.has(pen);
  const matchesFill = ({ edge, colour }: Candidate) =>
    edge.some((cell) => isFilled(cell) && sharesHue(grounds[cell]!, colour));
  const likely = candidates.filter(
    (bar) => !hasEdge(trace.links, bar.edge) && (isSure(bar) || !matchesFill(bar)),
  );
  // Taken for walls, the line's own paint would cut it in pieces, which true walls never do.
  return cutsLine(size, trace, edgesOf(likely)) ? likely.filter(isSure) : likely;
}

const edgesOf = (bars: { edge: Edge }[]) => tidyEdges(bars.map(({ edge }) => edge));

const leastByLine = (edges: EdgePaint[], measure: (edge: EdgePaint) => number) =>
  new Map(
    [...Map.groupBy(edges, ({ line }) => line)].map(([line, members]) => [
      line,
      Math.min(...members.map(measure)),
    ]),
  );

function cutsLine(size: Size, { filled }: Trace, walls: Edge[]): boolean {
  const open = (cell: number) => neighbours(size, cell).filter((to) => !hasEdge(walls, [cell, to]));
  const reached = spread(filled[0]!, (cell) => open(cell).filter((to) => filled.includes(to)));
  return reached.length < filled.length || open(filled[0]!).length === 0;
}

/** Whether every second, third or fourth line stands out, both ways, as round a Sudoku's boxes. */
function marksBoxes({ rows, cols }: Size, weights: Map<string, number>): boolean {
  const lightest = Math.min(...weights.values());
  const standsOut = (line: string) =>
    weights.get(line)! >= Math.max(lightest * STANDS_OUT, lightest + BOX_LINE);
  const repeats = (way: string, count: number) =>
    [2, 3, 4].some(
      (box) =>
        box < count &&
        count % box === 0 &&
        [...Array(count - 1).keys()].every((at) => standsOut(way + at) === ((at + 1) % box === 0)),
    );
  return repeats('right', cols) && repeats('down', rows);
}
