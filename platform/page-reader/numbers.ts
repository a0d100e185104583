import { formatPlace, placeOf, toAsciiDigits, type Cell } from '../../engine/doors/core';
import { doubt } from './doubt';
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
      throw doubt('unsupported', { place: formatPlace(placeOf(layout, cell)) });
    }
    if (cellOf.has(Number(text))) throw doubt('numbers/repeated', { number: Number(text) });
    cellOf.set(Number(text), cell);
  });

  return Array.from({ length: Math.max(cellOf.size, 2) }, (_, index) => {
    const cell = cellOf.get(index + 1);
    if (cell === undefined) throw doubt('numbers/missing', { number: index + 1 });
    return cell;
  });
}
