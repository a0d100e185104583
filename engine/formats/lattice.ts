import type { Cell, Edge, Size } from '../core/puzzle';
import { Refused } from '../core/reason';
import { placeOf } from '../core/words';
import { textReason } from './reasons';
import { tableOf, type Table } from './table';

/** Boards drawn with their borders: a row of borders, a row of cells, and so on in turn. */

const TOP_BORDER = /^[+.┌╭][-─=]+([+.┬][-─=]+)+[+.┐╮]$/;
const CORNER = /[+.┌╭┬┐╮]/g;

type Ink = 'blank' | 'plain' | 'heavy';

export const isLattice = (textRows: string[]) =>
  TOP_BORDER.test(textRows[0]!.trim()) &&
  /^\s*[|│]/.test(textRows.slice(1).find((textRow) => textRow.trim()) ?? '');

/** In our own pictures, all that is drawn inside the frame is a wall. */
export function readLattice(text: string[], isOwn: boolean): Table {
  const textRows = text.map((textRow) => textRow.trim()).filter(Boolean);
  const posts = [...textRows[0]!.matchAll(CORNER)].map(({ index }) => index);
  const uneven = textRows.findIndex((textRow) => textRow.length !== textRows[0]!.length);
  if (uneven !== -1) {
    throw new Refused(textReason('ragged/drawing', { row: Math.ceil(uneven / 2) }));
  }
  if (
    textRows.length % 2 === 0 ||
    textRows.some((textRow, index) => index % 2 === 0 && /\d/.test(textRow))
  ) {
    throw new Refused(textReason('ragged/borders'));
  }

  const size = { rows: (textRows.length - 1) / 2, cols: posts.length - 1 };
  const between = (textRow: number, col: number) =>
    textRows[textRow]!.slice(posts[col]! + 1, posts[col + 1]).trim();
  const borders: [Edge, Ink][] = [];
  const rows = Array.from({ length: size.rows }, (_, row) =>
    Array.from({ length: size.cols }, (_, col) => {
      const cell = row * size.cols + col;
      if (col > 0)
        borders.push([
          [cell - 1, cell],
          inkOf(textRows[2 * row + 1]![posts[col]!]!.trim(), size, cell),
        ]);
      if (row > 0)
        borders.push([[cell - size.cols, cell], inkOf(between(2 * row, col), size, cell)]);
      // Some drawings mark the steps of a path with "o".
      return between(2 * row + 1, col).replace(/^o$/, '');
    }),
  );
  return tableOf(rows, wallsAmong(borders, size, isOwn));
}

function inkOf(border: string, size: Size, cell: Cell): Ink {
  if (border === '') return 'blank';
  if (/^[-|─│]+$/.test(border)) return 'plain';
  if (/^[x#=.:━┃═║‖]+$/i.test(border)) return 'heavy';
  throw new Refused(
    textReason('ambiguous-walls/border', {
      text: border,
      place: placeOf(size, cell),
      cells: [cell],
    }),
  );
}

/** A plain stroke is a wall among gaps, but a mere grid rule among heavier marks. */
function wallsAmong(borders: [Edge, Ink][], size: Size, isOwn: boolean): Edge[] {
  const drawnIn = (ink: Ink) => borders.filter((border) => border[1] === ink).map(([edge]) => edge);
  const [blank, plain, heavy] = [drawnIn('blank'), drawnIn('plain'), drawnIn('heavy')];
  if (isOwn) return [...plain, ...heavy];
  if (blank.length === 0 || plain.length === 0) return heavy;
  // Lines all one way and gaps all the other are a ruled table, or a board with no path.
  const isUpright = ([a, b]: Edge) => b - a === 1;
  const rulesEveryCell =
    blank.every((edge) => !isUpright(edge)) || (blank.every(isUpright) && !plain.some(isUpright));
  if (heavy.length === 0 && !rulesEveryCell) return plain;
  const [cell] = plain[0]!;
  throw new Refused(
    textReason('ambiguous-walls/ruled', { place: placeOf(size, cell), cells: [cell] }),
  );
}
