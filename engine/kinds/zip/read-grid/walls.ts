/**
 * The walls of a grid that was seen by its look. Games mark the cells that the player has reached
 * with tints, bridges and thick borders, which can hide a wall or look like one. So bars that the
 * line has painted are left out, and an edge that was seen before the line came keeps its reading.
 */
import { isAlike, isVivid, sharesHue } from '../../../core/colour';
import { allEdges, edgeKey, hasEdge, neighbours, tidyEdges } from '../../../core/geometry';
import type { Cell, Edge, Size } from '../../../core/puzzle';
import type { Pen, SeenBar, SeenGrid, Trace } from '../../../core/seen-grid';
import type { Faces } from './colours';
import { spread } from './line';
import { groupsBy } from './numerals';

type PaintedBar = Required<SeenBar>;

/** By edge: what was read there, and how its two cells looked at the time. */
export type WallMemory = Map<string, { isWall: boolean; looks: string; wasClear: boolean }>;

/** Pens whose widths are within this ratio are as thick as each other. */
const SAME_WIDTH = 1.3;

export function readWalls(grid: SeenGrid, faces: Faces, trace: Trace, memory: WallMemory) {
  const painted = grid.bars.filter((bar): bar is PaintedBar => !!bar.pen);
  const bars = withoutLinePaint(grid, withoutLinePens(grid, painted, faces, trace), faces, trace);
  const walls = asFirstSeen(grid, edgesOf(bars), trace, memory);
  const colours = bars.filter(({ edge }) => hasEdge(walls, edge)).map(({ pen }) => pen.colour);
  const leavesNoChoice = walls.length >= (grid.rows - 1) * (grid.cols - 1);
  return {
    walls,
    /** With a bar on every unused edge, and in two colours, some are only gaps in a finished line. */
    isUnsure: leavesNoChoice && colours.some((colour) => !isAlike(colour, colours[0]!)),
  };
}

const edgesOf = (bars: SeenBar[]) => tidyEdges(bars.map(({ edge }) => edge));
const penOf = ({ pen }: PaintedBar) => `${pen.colour} ${pen.width}`;

/** Leaves out each pen that is used only at reached cells, and cannot be that of the walls. */
function withoutLinePens(size: Size, bars: PaintedBar[], faces: Faces, trace: Trace) {
  const { filled, links } = trace;
  const isAtLine = ({ edge }: PaintedBar) => edge.some((cell) => filled.includes(cell));
  const wallPens = bars.filter((bar) => !isAtLine(bar)).map(({ pen }) => pen);

  function isLinePen(drawn: PaintedBar[]): boolean {
    const { colour, width } = drawn[0]!.pen;
    if (!drawn.every(isAtLine) || wallPens.some((pen) => isAlike(pen.colour, colour))) return false;
    const edges = edgesOf(drawn);
    const hasLineHue = filled.some((cell) =>
      [faces.grounds[cell], faces.outlines[cell]].some(
        (mark) => mark && !isAlike(faces.blank, mark) && sharesHue(mark, colour),
      ),
    );
    const isCrossed = edges.some((edge) => hasEdge(links, edge)) || cutsLine(size, trace, edges);
    if (isCrossed) return hasLineHue || edges.length >= filled.length;
    // A reached cell may give its walls the line's colour, but they stay as thick as the others.
    const isThickAsWall = (pen: Pen) =>
      Math.max(pen.width / width, width / pen.width) <= SAME_WIDTH;
    if (!hasLineHue || wallPens.some(isThickAsWall)) return false;
    const isOnEveryCell = filled.every((cell) => edges.some((edge) => edge.includes(cell)));
    return wallPens.length > 0 || (filled.length > 1 && isOnEveryCell);
  }
  return groupsBy(bars, penOf)
    .filter((drawn) => !isLinePen(drawn))
    .flat();
}

/** Leaves out the grid lines that a reached cell has tinted, and the bridges between two such cells. */
function withoutLinePaint(size: Size, bars: PaintedBar[], faces: Faces, trace: Trace) {
  const { grounds, middles, numbered } = faces;
  const reachedAt = (edge: Edge) => edge.filter((cell) => trace.filled.includes(cell));
  function mayBeLine({ edge, pen }: PaintedBar): boolean {
    const reached = reachedAt(edge);
    const isTint = pen.isThin && isVivid(pen.colour);
    const isBridge = reached.some(
      (cell) => isAlike(middles[cell]!, pen.colour) && !numbered.has(cell),
    );
    return (reached.length > 0 && isTint) || (reached.length > 1 && isBridge);
  }
  const wallPens = new Set(
    bars.filter((bar) => !mayBeLine(bar) && reachedAt(bar.edge).length < 2).map(penOf),
  );
  const isSure = (bar: PaintedBar) => !mayBeLine(bar) || wallPens.has(penOf(bar));
  const matchesFill = ({ edge, pen }: PaintedBar) =>
    reachedAt(edge).some((cell) => sharesHue(grounds[cell]!, pen.colour));
  const likely = bars.filter(
    (bar) => !hasEdge(trace.links, bar.edge) && (isSure(bar) || !matchesFill(bar)),
  );
  return cutsLine(size, trace, edgesOf(likely)) ? likely.filter(isSure) : likely;
}

/** Whether walls would cut the line in pieces, or shut in its only cell. True walls never do. */
function cutsLine(size: Size, { filled }: Trace, walls: Edge[]): boolean {
  const open = (cell: Cell) => neighbours(size, cell).filter((to) => !hasEdge(walls, [cell, to]));
  const reached = spread(filled[0]!, (cell) => open(cell).filter((to) => filled.includes(to)));
  return reached.length < filled.length || open(filled[0]!).length === 0;
}

/**
 * An edge at a reached cell keeps its earlier reading for as long as its cells look different from
 * then. If an edge that is clear of the line has changed, this is another board, and nothing is kept.
 */
function asFirstSeen(grid: SeenGrid, walls: Edge[], trace: Trace, memory: WallMemory): Edge[] {
  const [filled, walled] = [new Set(trace.filled), new Set(walls.map(edgeKey))];
  const looks = grid.cells.map(({ colour, middle, outline }, cell) =>
    [filled.has(cell), colour, middle, outline].join(' '),
  );
  const edges = allEdges(grid).map((edge) => ({
    edge,
    key: edgeKey(edge),
    now: {
      isWall: walled.has(edgeKey(edge)),
      looks: edge.map((cell) => looks[cell]).join(),
      wasClear: !edge.some((cell) => filled.has(cell)),
    },
  }));
  const hasChanged = edges.some(({ key, now }) => {
    const earlier = memory.get(key);
    return now.wasClear && earlier?.wasClear && earlier.isWall !== now.isWall;
  });
  if (hasChanged) memory.clear();
  for (const { key, now } of edges)
    if (now.wasClear || (memory.get(key) ?? now).looks === now.looks) memory.set(key, now);
  return edges.filter(({ key }) => memory.get(key)!.isWall).map(({ edge }) => edge);
}
