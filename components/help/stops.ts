import { edgesOfPath, range, type Cell } from '../../engine/doors/core';

/**
 * How many cells of the path each press of Next number shows. It stops at every number, and parts a
 * long leg evenly, so that no press shows more than a quarter of the board.
 */
export function stopsAlong(path: Cell[], numbers: Cell[]): number[] {
  const mostMoves = Math.max(1, Math.floor(path.length / 4) - 1);
  const legEnds = [...new Set([...numbers.map((cell) => path.indexOf(cell) + 1), path.length])];
  return edgesOfPath(legEnds).flatMap(([from, to]) => {
    const parts = Math.ceil((to - from) / mostMoves);
    return range(parts).map((part) => from + Math.ceil(((part + 1) * (to - from)) / parts));
  });
}
