import { Drawing } from '../core/drawing';
import { allCells, neighbours, withoutEdges } from '../core/geometry';
import type { Cell, Edge, Marks } from '../core/puzzle';
import type { StrokeRules } from './stroke-rules';

/** The lines, with every way that a player can see to be still open. */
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

/** Nobody crosses out a way that leads nowhere. */
export function withoutDeadEnds(rules: StrokeRules, ways: Edge[]): Edge[] {
  const deadEnds = new Set(
    new Drawing(rules, ways).cellsWhere(
      (degree, cell) => degree === 1 && !rules.ends.includes(cell),
    ),
  );
  const rest = ways.filter((edge) => !edge.some((cell) => deadEnds.has(cell)));
  return rest.length < ways.length ? withoutDeadEnds(rules, rest) : ways;
}
