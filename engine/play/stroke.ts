import { Drawing } from '../core/drawing';
import {
  allCells,
  colOf,
  edgesOfPath,
  hasEdge,
  neighbours,
  rowOf,
  withoutEdges,
} from '../core/geometry';
import type { Cell, Edge, Marks, Size } from '../core/puzzle';

/** How a stroke behaves on one board. */
export interface StrokeRules extends Size {
  /** The cells that paths grow from. */
  starts: Cell[];
  /** The cells that take just one line. */
  ends: Cell[];
  walls: Edge[];
  /**
   * The lines that stay when a new one is drawn along `edge`, or nothing if it may not be.
   * `cameFrom` is the cell before, in the middle of a stroke.
   */
  linesKept(lines: Edge[], edge: Edge, cameFrom?: Cell): Edge[] | undefined;
}

/** Any line may be drawn, and none gives way to another. */
export const freeStrokes = ({ rows, cols }: Size): StrokeRules => ({
  rows,
  cols,
  starts: [],
  ends: [],
  walls: [],
  linesKept: (lines) => lines,
});

/**
 * The lines that stay when a stroke starts along an existing line. Moving towards the number that
 * the path grew from erases the path from its tip. Moving away from that number changes nothing.
 */
function rubOut(rules: StrokeRules, lines: Edge[], [from, to]: Edge): Edge[] {
  const drawing = new Drawing(rules, lines);
  const other = drawing.links[from]!.find((cell) => cell !== to);
  const behind = other === undefined ? [from] : drawing.follow(from, other);
  const [startsAhead, startsBehind] = [drawing.follow(from, to), behind].map((arm) =>
    rules.starts.includes(arm.at(-1)!),
  );
  if (startsBehind && !startsAhead) return lines;
  return withoutEdges(
    lines,
    edgesOfPath(startsAhead && !startsBehind ? [to, ...behind] : [from, to]),
  );
}

/**
 * The lines that stay when a stroke leaves a cell. If the cell is already full, one of its arms is
 * erased to make room. Returns nothing if the stroke would run on through an end.
 */
export function setOut(size: Size, lines: Edge[], ends: Cell[], from: Cell, cameFrom?: Cell) {
  const drawing = new Drawing(size, lines);
  const isEnd = ends.includes(from);
  if (drawing.degree(from) < (isEnd ? 1 : 2)) return lines;
  if (isEnd && cameFrom !== undefined) return undefined;
  const arms = drawing.links[from]!.filter((first) => first !== cameFrom).map((first) =>
    drawing.follow(from, first),
  );
  // Of two arms, keep the one that leads to the end listed first.
  const rank = (arm: Cell[]) =>
    ends.includes(arm.at(-1)!) ? ends.indexOf(arm.at(-1)!) : ends.length;
  const dropped = arms.sort((a, b) => rank(a) - rank(b)).at(-1)!;
  return withoutEdges(lines, edgesOfPath(dropped));
}

/** A drag in progress: each cell passed, with the marks as they stood there. */
export type Stroke = { cell: Cell; marks: Marks; erasing: boolean }[];

/** A stroke starts out erasing, and stops doing so once it leaves the existing line. */
export const startStroke = (cell: Cell, marks: Marks): Stroke => [{ cell, marks, erasing: true }];

/** Moves a stroke to a neighbouring cell. It is unchanged if the line cannot go there. */
export function extendStroke(rules: StrokeRules, stroke: Stroke, to: Cell): Stroke {
  // Going back restores the marks as they were, which also mends any path that was cut.
  if (stroke.at(-2)?.cell === to) return stroke.slice(0, -1);
  const { cell: from, marks, erasing } = stroke.at(-1)!;
  const edge: Edge = [from, to];
  if (hasEdge(marks.lines, edge)) {
    const lines = erasing ? rubOut(rules, marks.lines, edge) : marks.lines;
    return [...stroke, { cell: to, marks: { ...marks, lines }, erasing }];
  }
  const lines = rules.linesKept(marks.lines, edge, stroke.at(-2)?.cell);
  if (!lines) return stroke;
  const drawn = { lines: [...lines, edge], crosses: withoutEdges(marks.crosses, [edge]) };
  return [...stroke, { cell: to, marks: drawn, erasing: false }];
}

/** Moves a stroke towards any cell, filling those that a fast pointer skipped. */
export function dragStroke(rules: StrokeRules, stroke: Stroke, target: Cell): Stroke {
  for (let { cell } = stroke.at(-1)!; cell !== target; cell = stroke.at(-1)!.cell) {
    const down = rowOf(rules, target) - rowOf(rules, cell);
    const across = colOf(rules, target) - colOf(rules, cell);
    const ways = [cell + Math.sign(across), cell + Math.sign(down) * rules.cols].filter(
      (way) => way !== cell,
    );
    if (Math.abs(down) > Math.abs(across)) ways.reverse();
    // Cutting a corner on the way back should still retrace the stroke.
    const back = ways.find((way) => way === stroke.at(-2)?.cell);
    const next = extendStroke(rules, stroke, back ?? ways[0]!);
    if (next === stroke) break;
    stroke = next;
  }
  return stroke;
}

/**
 * Where a path only grows from its start: the stroke that a press on a cell begins. On the path, that
 * cuts it back to there. In line with its head, it draws that far. Anywhere else there is none.
 */
export function strokeFromPath(
  rules: StrokeRules,
  path: Cell[],
  marks: Marks,
  cell: Cell,
): Stroke | undefined {
  if (path.includes(cell)) {
    const lines = withoutEdges(marks.lines, edgesOfPath(path.slice(path.indexOf(cell))));
    return startStroke(cell, { ...marks, lines });
  }
  const head = path.at(-1)!;
  if (rowOf(rules, head) !== rowOf(rules, cell) && colOf(rules, head) !== colOf(rules, cell))
    return undefined;
  const stroke = dragStroke(rules, startStroke(head, marks), cell);
  return stroke.at(-1)!.cell === cell && !path.includes(stroke[1]!.cell) ? stroke : undefined;
}

/** A tap on an edge rubs out its line or cross, or else crosses it out. */
export function toggleCross({ lines, crosses }: Marks, edge: Edge): Marks {
  if (!hasEdge(lines, edge) && !hasEdge(crosses, edge))
    return { lines, crosses: [...crosses, edge] };
  return { lines: withoutEdges(lines, [edge]), crosses: withoutEdges(crosses, [edge]) };
}

/** The lines, together with every edge that is not walled, crossed out or beside a full cell. */
export function waysLeft(rules: StrokeRules, { lines, crosses }: Marks): Edge[] {
  const drawing = new Drawing(rules, lines);
  const hasRoom = (cell: Cell) => drawing.degree(cell) < (rules.ends.includes(cell) ? 1 : 2);
  const open = allCells(rules)
    .filter(hasRoom)
    .flatMap((cell) =>
      neighbours(rules, cell)
        .filter((other) => other > cell && hasRoom(other))
        .map((other): Edge => [cell, other]),
    );
  return [...lines, ...withoutEdges(open, [...lines, ...crosses, ...rules.walls])];
}

/** Removes the ways that lead nowhere, since players do not bother to cross those out. */
export function withoutDeadEnds(rules: StrokeRules, ways: Edge[]): Edge[] {
  const deadEnds = new Set(
    new Drawing(rules, ways).cellsWhere(
      (degree, cell) => degree === 1 && !rules.ends.includes(cell),
    ),
  );
  const rest = ways.filter((edge) => !edge.some((cell) => deadEnds.has(cell)));
  return rest.length < ways.length ? withoutDeadEnds(rules, rest) : ways;
}
