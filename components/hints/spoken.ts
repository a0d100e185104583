import {
  directionOf,
  distance,
  formatPlace,
  placeOf,
  type Cell,
  type Edge,
  type Size,
} from '../../engine/doors/core';
import type { HintFrame } from './frames';

const MOST_NAMED = 6;

const listed = (names: string[]) =>
  [
    ...names.slice(0, MOST_NAMED),
    ...(names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : []),
  ].join('; ');

/**
 * Edges have no direction of their own, but a sentence tells them as moves from its cells. So each
 * is turned to lead on from the one before it, or else away from the nearest of those cells.
 */
function leadingFrom(size: Size, origins: Cell[], edges: Edge[]): Edge[] {
  const gapTo = (cell: Cell) => Math.min(...origins.map((origin) => distance(size, origin, cell)));
  let reached: Cell | undefined;
  return edges.map(([a, b]) => {
    const leadsOn =
      (a === reached || b === reached) && !origins.includes(a) && !origins.includes(b);
    const move: Edge = (leadsOn ? b === reached : gapTo(b) < gapTo(a)) ? [b, a] : [a, b];
    reached = move[1];
    return move;
  });
}

/** What a frame shows on the board, in rows and columns. */
export function describePositions(
  size: Size,
  { lit, step, stage, marks, ring, arrow, from }: HintFrame,
): string {
  const name = (cell: Cell) => formatPlace(placeOf(size, cell));
  const nameEdge = (edge: Edge) => `${directionOf(edge)} from ${name(edge[0])}`;
  const nameMoves = (edges: Edge[] = []) =>
    leadingFrom(size, from === undefined ? lit : [from], edges).map(nameEdge);
  const made = stage === 'move' && !step ? marks : step?.gap ? undefined : step;
  const parts = {
    Tried: arrow ? [nameEdge(arrow)] : [],
    Lit: lit.map(name),
    Circled: step?.named?.map(name) ?? [],
    Shaded: step?.area?.map(name) ?? [],
    Ringed: ring ? [nameEdge(ring)] : [],
    Dashed:
      (step?.spans ?? step?.routes)?.map(
        (cells) => `${name(cells[0]!)} to ${name(cells.at(-1)!)}`,
      ) ?? [],
    Crossed: nameMoves(made?.crosses),
    Line: stage === 'move' || step?.supposed ? nameMoves(made?.lines) : [],
  };
  return Object.entries(parts)
    .flatMap(([what, names]) => (names.length > 0 ? `${what}: ${listed(names)}.` : []))
    .join(' ');
}
