import { formatPlace, placeOf, toAsciiDigits, type Cell } from '../../engine/doors/core';
import { Doubt } from './doubt';
import type { Layout } from './layout';
import { NUMBER } from './markup';

/** Reads each disc's own text, as the labels around it are translated. */
export function readNumbers(layout: Layout): Cell[] {
  const cellOf = new Map<number, Cell>();
  layout.cells.forEach((element, cell) => {
    const disc = element.querySelector(NUMBER);
    if (!disc) return;
    const text = toAsciiDigits(disc.textContent.replace(/[\s\p{Cf}]/gu, ''));
    if (!/^\d{1,3}$/.test(text)) {
      throw new Doubt(
        'unsupported',
        `The disc at ${formatPlace(placeOf(layout, cell))} holds no number, so this kind of puzzle is not supported.`,
      );
    }
    if (cellOf.has(Number(text)))
      throw new Doubt('numbers', `The number ${text} appears twice on the board.`);
    cellOf.set(Number(text), cell);
  });

  return Array.from({ length: Math.max(cellOf.size, 2) }, (_, index) => {
    const cell = cellOf.get(index + 1);
    if (cell === undefined)
      throw new Doubt('numbers', `The number ${index + 1} is missing from the board.`);
    return cell;
  });
}
