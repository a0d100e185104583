import {
  directionOf,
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

/** What a frame shows on the board, in rows and columns. */
export function describePositions(
  size: Size,
  { lit, step, stage, marks, ring }: HintFrame,
): string {
  const name = (cell: Cell) => formatPlace(placeOf(size, cell));
  const nameEdge = (edge: Edge) => `${directionOf(edge)} from ${name(edge[0])}`;
  const made = stage === 'move' && !step ? marks : step?.gap ? undefined : step;
  const parts = {
    Lit: lit.map(name),
    Ringed: ring ? [nameEdge(ring)] : [],
    Dashed: step?.spans?.map(([from, to]) => `${name(from)} to ${name(to)}`) ?? [],
    Crossed: made?.crosses.map(nameEdge) ?? [],
    Line: stage === 'move' || step?.supposed ? (made?.lines.map(nameEdge) ?? []) : [],
  };
  return Object.entries(parts)
    .flatMap(([what, names]) => (names.length > 0 ? `${what}: ${listed(names)}.` : []))
    .join(' ');
}
