import { edgeKey } from '../core/geometry';
import type { Size } from '../core/puzzle';
import type { Table } from './table';

/** Any page may write a puzzle, so this stays apart from the readers, which only a worker carries. */

/** Tokens in columns, with a dot for each empty cell. */
export function drawGrid({ rows, cols }: Size, tokens: string[]): string[] {
  const width = Math.max(1, ...tokens.map((token) => token.length));
  const padded = tokens.map((token) => (token || '.').padStart(width));
  return Array.from({ length: rows }, (_, row) =>
    padded.slice(row * cols, (row + 1) * cols).join(' '),
  );
}

export function drawLattice({ rows, cols, tokens, walls }: Table): string[] {
  const walled = new Set(walls.map(edgeKey));
  const width = Math.max(...tokens.map((token) => token.length)) + 2;
  const across = (draw: (col: number) => string) =>
    Array.from({ length: cols }, (_, col) => draw(col)).join('');
  const textRows: string[] = [];
  for (let row = 0; row <= rows; row++) {
    const cellAt = (col: number) => row * cols + col;
    const isShutAbove = (col: number) =>
      row === 0 || row === rows || walled.has(edgeKey([cellAt(col) - cols, cellAt(col)]));
    const isShutLeft = (col: number) =>
      col === 0 || walled.has(edgeKey([cellAt(col) - 1, cellAt(col)]));
    textRows.push(`${across((col) => `+${(isShutAbove(col) ? '-' : ' ').repeat(width)}`)}+`);
    if (row < rows)
      textRows.push(
        `${across((col) => `${isShutLeft(col) ? '|' : ' '}${(tokens[cellAt(col)] || '.').padStart(width - 1)} `)}|`,
      );
  }
  return textRows;
}

export const linkTo = (type: string, { rows, cols }: Size, body: string) =>
  `https://puzz.link/p?${type}/${cols}/${rows}/${body}`;
