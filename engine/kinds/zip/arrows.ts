import { allCells, directionOf, edgesOfPath } from '../../core/geometry';
import type { Cell, Size } from '../../core/puzzle';
import { drawGrid } from '../../formats/write';

const ARROWS = { right: '→', down: '↓', left: '←', up: '↑' };

export const arrowsOf = (path: Cell[]): string[] =>
  edgesOfPath(path).map((move) => ARROWS[directionOf(move)]);

/** A path as text to share: its arrows, then each cell's position along it. */
export function formatPath(size: Size, path: Cell[]): string {
  const positions = allCells(size).map((cell) => String(path.indexOf(cell) + 1 || ''));
  return [arrowsOf(path).join(''), '', ...drawGrid(size, positions)].join('\n');
}
