/** What a lattice has on its inner edges: bars along them, and lines across them. */
import {
  allCells,
  allEdges,
  cellTowards,
  colOf,
  contrast,
  isAlike,
  isVivid,
  paintOver,
  rowOf,
  sharesHue,
  type Colour,
  type Edge,
  type SeenBar,
  type Size,
} from '../../../engine/doors/core';
import type { Lattice } from './lattice';
import {
  around,
  heightOf,
  median,
  middleX,
  middleY,
  movedTo,
  overlaps,
  rect,
  thicknessOf,
  transpose,
  widthOf,
  type Patch,
  type Rect,
} from './rect';
import type { Scene } from './scene';

/**
 * A bar's weight is its thickness in CSS pixels times its contrast. To be seen at all, it must
 * outweigh the grid's own lines by this much.
 */
const STANDS_OUT = 1.4;
const LIGHTEST_BAR = 0.45;
const FAINTEST_BAR = 0.14;
const FAINTEST_LINE = 0.08;
/** In CSS pixels, or in weight: how much a Sudoku's boxes are set off at the least. */
const BOX_LINE = 0.45;

/** `paper` is the colour of a blank cell, and `grounds` that of each. */
export function seeEdges(lattice: Lattice, scene: Scene, paper: Colour, grounds: Colour[]) {
  const edges = paintAtEdges(lattice, withRingsSettled(scene.patches));
  const shows = ({ colour }: Patch) => contrast(paper, colour) > FAINTEST_LINE;
  // Filled tiles may be joined by filling the gap between them.
  const isBridged = ({ edge, bars }: EdgePaint) =>
    bars.some(
      (bar) =>
        !bar.isRing && shows(bar) && edge.every((cell) => isAlike(grounds[cell]!, bar.colour)),
    );
  const isCrossed = ({ crossings }: EdgePaint) => crossings.every((pieces) => pieces.some(shows));
  const weigh = (bar: Patch) => (widthOf(bar) / scene.scale) * contrast(paper, bar.colour);
  const lineWeights = [heaviestOf(edges, weigh), ({ gap }: EdgePaint) => gap / scene.scale];
  return {
    bars: barsThatStandOut(edges, weigh, paper, scene.scale),
    lines: edges.filter((each) => isCrossed(each) || isBridged(each)).map(({ edge }) => edge),
    crosses: crossesOn(lattice, scene),
    hasBoxes: lineWeights.some((each) => marksBoxes(lattice, leastByGridLine(edges, each))),
  };
}

/** The edges that have two small diagonal strokes, or a × as text, at their middle. */
function crossesOn(lattice: Lattice, { patches, texts }: Scene): Edge[] {
  const { boxes, pitch } = lattice;
  const strokes = patches
    .filter((patch) => patch.isDiagonal && widthOf(patch) < 0.6 * pitch)
    .map((patch) => ({ x: middleX(patch), y: middleY(patch) }));
  const signs = texts.filter(({ words }) => /^[x×✕✖✗]$/i.test(words));
  if (strokes.length + signs.length === 0) return [];
  return allEdges(lattice).filter((edge) => {
    const between = around(edge.map((cell) => boxes[cell]!));
    const isAtMiddle = ({ x, y }: { x: number; y: number }) =>
      Math.hypot(x - middleX(between), y - middleY(between)) < 0.15 * pitch;
    return strokes.filter(isAtMiddle).length > 1 || signs.some(isAtMiddle);
  });
}

const penOf = (patch: Patch) => `${patch.colour} ${Math.round(thicknessOf(patch))}`;

/**
 * The lightest side of a frame is usually its ring, and the others are bars. It is the other way
 * round where only a heavier side has the pen of whole rings, as when a thick mark meets a wall.
 */
function withRingsSettled(patches: Patch[]): Patch[] {
  const ringPens = new Set(patches.filter((it) => it.isRing && !it.unevenFrame).map(penOf));
  const frames = Map.groupBy(patches, ({ unevenFrame }) => unevenFrame);
  return patches.map((patch) => {
    if (!patch.unevenFrame) return patch;
    const ringed = frames.get(patch.unevenFrame)!.filter((side) => ringPens.has(penOf(side)));
    const isReversed = ringed.length > 0 && !ringed.some(({ isRing }) => isRing);
    return isReversed
      ? { ...patch, isRing: ringed.includes(patch), unevenFrame: undefined }
      : patch;
  });
}

type Weigh = (bar: Patch) => number;

/**
 * Gives the weight of an edge's heaviest bar. Players' marks are often rings, so rings count only
 * where the grid has no other lines, and then for no more than the ring that every edge has.
 */
function heaviestOf(edges: EdgePaint[], weigh: Weigh) {
  const hasOwnLines = edges.every(({ bars }) => bars.some(({ isRing }) => !isRing));
  const lightestRings = edges.map(({ bars }) => {
    const weights = bars.filter(({ isRing }) => isRing).map(weigh);
    return weights.length > 0 ? Math.min(...weights) : 0;
  });
  const plainRing = hasOwnLines ? 0 : Math.min(...lightestRings);
  return ({ bars }: EdgePaint) =>
    Math.max(0, ...bars.map((bar) => Math.min(weigh(bar), bar.isRing ? plainRing : Infinity)));
}

/** The median edge of the grid, and the lightest edge of each grid line, are taken to be plain. */
function barsThatStandOut(edges: EdgePaint[], weigh: Weigh, paper: Colour, scale: number) {
  const shown = (bar: Patch) => paintOver(paper, bar.colour);
  const standards = new Map<string, (gridLine: string) => number>();
  /** A bar is not measured against those in a vivid colour of another hue, which may be the player's. */
  function standardFor(colour: Colour) {
    const weighIfKin = (bar: Patch) =>
      !isVivid(bar.colour) || sharesHue(bar.colour, colour) ? weigh(bar) : 0;
    const heaviest = heaviestOf(edges, weighIfKin);
    const [usual, floors] = [median(edges.map(heaviest)), leastByGridLine(edges, heaviest)];
    return (gridLine: string) => STANDS_OUT * Math.max(usual, floors.get(gridLine)!);
  }
  function standsOut(bar: Patch, gridLine: string): boolean {
    if (weigh(bar) < LIGHTEST_BAR || contrast(paper, bar.colour) < FAINTEST_BAR) return false;
    const key = String(bar.colour);
    if (!standards.has(key)) standards.set(key, standardFor(bar.colour));
    return weigh(bar) >= standards.get(key)!(gridLine);
  }

  const heavy = edges.flatMap(({ edge, gridLine, bars }) =>
    bars
      .filter((bar) => (!bar.isRing || bar.unevenFrame) && standsOut(bar, gridLine))
      .map((bar) => ({ edge, gridLine, bar })),
  );
  // The lightest side of an uneven frame is a bar too, if its pen draws bars elsewhere.
  const barPens = new Set(heavy.filter(({ bar }) => !bar.isRing).map(({ bar }) => penOf(bar)));
  const widest = ({ bars }: EdgePaint) => Math.max(0, ...bars.map(widthOf));
  const [usualWidth, leastWidths] = [median(edges.map(widest)), leastByGridLine(edges, widest)];
  return heavy
    .filter(({ bar }) => barPens.has(penOf(bar)))
    .map(({ edge, gridLine, bar }): SeenBar => {
      const isThin = widthOf(bar) <= 1.2 * Math.max(usualWidth, leastWidths.get(gridLine)!);
      return { edge, pen: { colour: shown(bar), width: Math.round(widthOf(bar) / scale), isThin } };
    });
}

const leastByGridLine = (edges: EdgePaint[], measure: (edge: EdgePaint) => number) =>
  new Map(
    [...Map.groupBy(edges, ({ gridLine }) => gridLine)].map(([line, members]) => [
      line,
      Math.min(...members.map(measure)),
    ]),
  );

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

/** What is painted at one inner edge. Its patches are turned so that the edge stands upright. */
interface EdgePaint {
  edge: Edge;
  /** Names the grid line, from one side of the board to the other, that the edge is part of. */
  gridLine: string;
  /** Between the two cells' boxes. */
  gap: number;
  /** Those that lie along the edge: grid lines, rings and walls. */
  bars: Patch[];
  /** For each of its two cells, what leads from that cell's middle up to it. */
  crossings: Patch[][];
}

/** All in cells. */
const THICKEST_BAR = 0.4;
const BAR_SLACK = 0.08;
const SHORTEST_BAR = 0.45;
const WIDEST_LINE = 0.85;
/** A line is drawn askew by a layer that is stretched over the board's padding, or over uneven rows. */
const OFF_CENTRE = 0.25;

function paintAtEdges(lattice: Lattice, patches: Patch[]): EdgePaint[] {
  const { boxes, pitch } = lattice;
  const narrow = patches.filter(
    (patch) =>
      !patch.isRound &&
      !patch.isDiagonal &&
      !patch.outline &&
      Math.min(widthOf(patch), heightOf(patch)) < pitch * 0.92,
  );
  return (['right', 'down'] as const).flatMap((side) => {
    const turn = side === 'down' ? transpose : (box: Rect) => box;
    const turned = narrow.map((patch) => movedTo(patch, turn(patch)));
    return allCells(lattice).flatMap((cell): EdgePaint[] => {
      const other = cellTowards(lattice, cell, side);
      if (other === undefined) return [];
      const [a, b] = [turn(boxes[cell]!), turn(boxes[other]!)];
      const [x, y] = [(a.right + b.left) / 2, (middleY(a) + middleY(b)) / 2];
      const gap = Math.abs(b.left - a.right) / 2;
      const length = Math.min(heightOf(a), heightOf(b));
      const between = rect(middleX(a), y - pitch * OFF_CENTRE, middleX(b), y + pitch * OFF_CENTRE);
      const near = turned.filter((patch) => overlaps(patch, between));

      const bars = near.filter(
        (patch) =>
          widthOf(patch) <= Math.min(pitch * THICKEST_BAR, heightOf(patch) / 1.5) &&
          Math.abs(middleX(patch) - x) <= widthOf(patch) / 2 + gap + pitch * BAR_SLACK &&
          Math.min(y - patch.top, patch.bottom - y) >= (length * SHORTEST_BAR) / 2,
      );
      const pieces = near.filter(
        (patch) =>
          !patch.isRing &&
          !bars.includes(patch) &&
          heightOf(patch) < length * WIDEST_LINE &&
          Math.abs(middleY(patch) - y) < pitch * OFF_CENTRE,
      );
      // Borders keep a piece of line from the very side of its cell.
      const inset = gap + pitch * 0.07;
      const crossings = [x - inset, x + inset].map((at) =>
        pieces.filter(({ left, right }) => left <= at && at <= right),
      );
      const gridLine = side + (side === 'down' ? rowOf : colOf)(lattice, cell);
      return [{ edge: [cell, other], gridLine, gap: 2 * gap, bars, crossings }];
    });
  });
}
