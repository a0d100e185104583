import { allCells, directionOf, edgesOfPath, range } from '../core/geometry';
import type { Cell, Edge, Size } from '../core/puzzle';
import { drawGrid } from '../formats/write';

/** Ways to tell an answer: as arrows, as text, and a piece at a time. */

const ARROWS = { right: '→', down: '↓', left: '←', up: '↑' };

export const arrowOf = (move: Edge) => ARROWS[directionOf(move)];

/** A path as text to share: its arrows, then each cell's position along it. */
export function formatPath(size: Size, path: Cell[]): string {
  const positions = allCells(size).map((cell) => String(path.indexOf(cell) + 1 || ''));
  return [edgesOfPath(path).map(arrowOf).join(''), '', ...drawGrid(size, positions)].join('\n');
}

/**
 * How many of an answer's lines each press of Next number shows. It stops at every clue, and parts a
 * long stretch evenly, so that no press shows more than a quarter of the answer's cells.
 */
export function stopsAlong(answer: Edge[], clueCells: Cell[]): number[] {
  const longest = Math.max(1, Math.floor((answer.length + 1) / 4) - 1);
  const atClues = answer.flatMap(([, to], index) => (clueCells.includes(to) ? index + 1 : []));
  return edgesOfPath([...new Set([0, ...atClues, answer.length])]).flatMap(([from, to]) => {
    const parts = Math.ceil((to - from) / longest);
    return range(parts).map((part) => from + Math.ceil(((part + 1) * (to - from)) / parts));
  });
}
