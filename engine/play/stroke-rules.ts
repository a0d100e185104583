import { Drawing } from '../core/drawing';
import { edgesOfPath, withoutEdges } from '../core/geometry';
import type { Cell, Edge, Size } from '../core/puzzle';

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
 * The lines that stay when a stroke sets out along one of them. Going towards the number that a
 * path grew from rubs it out from its tip; going away from that number only retraces it.
 */
export function rubOut(rules: StrokeRules, lines: Edge[], [from, to]: Edge): Edge[] {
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

/** Setting out from a full cell gives up the path that left it. A stroke cannot run on through an end. */
export function setOut(size: Size, lines: Edge[], ends: Cell[], from: Cell, cameFrom?: Cell) {
  const drawing = new Drawing(size, lines);
  const isEnd = ends.includes(from);
  if (drawing.degree(from) < (isEnd ? 1 : 2)) return lines;
  if (isEnd && cameFrom !== undefined) return undefined;
  const arms = drawing.links[from]!.filter((first) => first !== cameFrom).map((first) =>
    drawing.follow(from, first),
  );
  // Of two arms, the one that leads to the earliest end stays.
  const rank = (arm: Cell[]) =>
    ends.includes(arm.at(-1)!) ? ends.indexOf(arm.at(-1)!) : ends.length;
  const dropped = arms.sort((a, b) => rank(a) - rank(b)).at(-1)!;
  return withoutEdges(lines, edgesOfPath(dropped));
}
