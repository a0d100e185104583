import { directionOf, edgesOfPath } from '../geometry';
import type { Cell, Size } from '../puzzle';

const ARROWS = { right: '→', down: '↓', left: '←', up: '↑' };

export const arrowsOf = (path: Cell[]): string[] =>
  edgesOfPath(path).map((move) => ARROWS[directionOf(move)]);

/** A path as text to share: its arrows, then each cell's place in the route. */
export function formatRoute({ rows, cols }: Size, path: Cell[]): string {
  const width = String(rows * cols).length;
  const labels = new Array<string>(rows * cols).fill('.');
  path.forEach((cell, index) => (labels[cell] = String(index + 1)));
  const grid = Array.from({ length: rows }, (_, row) =>
    labels
      .slice(row * cols, (row + 1) * cols)
      .map((label) => label.padStart(width))
      .join(' '),
  );
  return [arrowsOf(path).join(''), '', ...grid].join('\n');
}
