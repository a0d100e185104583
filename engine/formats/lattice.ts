import type { Cell, Edge, Size } from '../core/puzzle';
import { Refused } from '../core/reason';
import { placeOf } from '../core/words';
import { textReason } from './reasons';
import { refusedAt, type Block } from './block';
import { readTable } from './infer';
import type { Reader } from './reader';
import { isBlankLine, spanOf, type Line, type Source } from './source';
import { emptyMarkOf, isMark, tableOf, type Table } from './table';

/** Boards drawn with their borders: a row of borders, a row of cells, and so on in turn. */

const TOP_BORDER = /^[+.┌╭][-─=]+([+.┬][-─=]+)+[+.┐╮]$/;
const CORNER = /[+.┌╭┬┐╮]/g;

type Ink = 'blank' | 'plain' | 'heavy';

const isBorder = ({ text }: Line) =>
  /^[+.└├╰]/.test(text.trim()) && !/[\p{L}\d]/u.test(text.replace(/x/gi, ''));
const isCells = ({ text }: Line) => /^[|│]/.test(text.trim());

/** A line of a drawing, less any words after its frame. */
function withoutWords(line: Line, width: number): Line {
  const end = line.text.search(/\S/) + width;
  const hasWords = /^[+|│┤┘╯]\s[^+|│]*$/.test(line.text.slice(end - 1));
  return hasWords ? { ...line, text: line.text.slice(0, end) } : line;
}

export function findLattices<P>(source: Source, readers: Reader<P>[]): Block<P>[] {
  const lines = source.lines().filter((line) => !isBlankLine(line));
  const blocks: Block<P>[] = [];
  for (let index = 0; index + 1 < lines.length; index++) {
    if (!TOP_BORDER.test(lines[index]!.text.trim()) || !isCells(lines[index + 1]!)) continue;
    const own = [lines[index]!];
    for (; lines[index + 1]; index++) {
      const next = withoutWords(lines[index + 1]!, own[0]!.text.trim().length);
      if (!(own.length % 2 ? isCells : isBorder)(next)) break;
      own.push(next);
    }
    const uneven = own.findIndex(({ text }) => text.trim().length !== own[0]!.text.trim().length);
    if (uneven !== -1)
      throw refusedAt(
        own[uneven]!.number,
        textReason('ragged/drawing', { row: Math.max(1, Math.ceil(uneven / 2)) }),
      );
    if (own.length % 2 === 0 || /\s/.test(own.at(-1)!.text.trim()))
      throw refusedAt((lines[index + 1] ?? lines[index]!).number, textReason('ragged/borders'));
    blocks.push({
      ...spanOf(own),
      parts: own.map((line) => spanOf([line])),
      read: (heading) => readTable(readLattice(own, heading.isOwn), readers, heading),
    });
  }
  return blocks;
}

/** In our own pictures, all that is drawn inside the frame is a wall. */
function readLattice(lines: Line[], isOwn: boolean): Table {
  const textRows = lines.map(({ text }) => text.trim());
  const posts = [...textRows[0]!.matchAll(CORNER)].map(({ index }) => index);
  const size = { rows: (textRows.length - 1) / 2, cols: posts.length - 1 };
  const between = (textRow: number, col: number) =>
    textRows[textRow]!.slice(posts[col]! + 1, posts[col + 1]).trim();
  const borders: [Edge, Ink][] = [];
  const written = Array.from({ length: size.rows }, (_, row) =>
    Array.from({ length: size.cols }, (_, col) => {
      const cell = row * size.cols + col;
      if (col > 0)
        borders.push([
          [cell - 1, cell],
          inkOf(textRows[2 * row + 1]![posts[col]!]!.trim(), size, cell),
        ]);
      if (row > 0)
        borders.push([[cell - size.cols, cell], inkOf(between(2 * row, col), size, cell)]);
      return between(2 * row + 1, col);
    }),
  );
  // Some drawings of a Zip mark the steps of its path with "o". In any other, that is a clue.
  const clues = written.flat().filter((cell) => cell && cell !== 'o' && !isMark(cell));
  const isZip = new Set(clues).size === clues.length && clues.every((clue) => /^\d+$/.test(clue));
  const rows = written.map((cells) => cells.map((cell) => (isZip && cell === 'o' ? '' : cell)));
  // A drawing may mark some empty cells and leave others blank, as its borders show where each cell is.
  const mark = emptyMarkOf(rows.map((cells) => ({ cells: cells.filter(Boolean), line: 0 })));
  const table = tableOf(
    rows.map((cells, row) => ({
      cells: cells.map((cell) => cell || mark),
      line: lines[2 * row + 1]!.number,
    })),
    mark,
  );
  return { ...table, walls: wallsAmong(borders, size, isOwn) };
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
