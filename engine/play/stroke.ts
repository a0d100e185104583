import { colOf, edgesOfPath, hasEdge, rowOf, withoutEdges } from '../core/geometry';
import type { Cell, Edge, Marks } from '../core/puzzle';
import { rubOut, type StrokeRules } from './stroke-rules';

/** A drag in progress: each cell passed, with the marks as they stood there. */
export type Stroke = { cell: Cell; marks: Marks; erasing: boolean }[];

/** A stroke that sets out along a line may rub it out, until it leaves that line. */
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
