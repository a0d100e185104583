import { allCells, directionOf, edgesOfPath } from '../geometry';
import type { Cell, Size } from '../puzzle';
import { drawGrid } from '../text/table';

const ARROWS = { right: '→', down: '↓', left: '←', up: '↑' };

export const arrowsOf = (path: Cell[]): string[] =>
  edgesOfPath(path).map((move) => ARROWS[directionOf(move)]);

/** A path as text to share: its arrows, then each cell's place in the route. */
export function formatRoute(size: Size, path: Cell[]): string {
  const steps = allCells(size).map((cell) => String(path.indexOf(cell) + 1 || ''));
  return [arrowsOf(path).join(''), '', ...drawGrid(size, steps)].join('\n');
}
