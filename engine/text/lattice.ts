import { edgeKey, placeOf } from '../geometry';
import type { Cell, Edge, Size } from '../puzzle';
import { Refused } from '../refused';
import { quote, tableOf, type Table } from './table';

/** Boards drawn with their borders: a line of borders, a line of cells, and so on in turn. */

const TOP_BORDER = /^[+.┌╭][-─=]+([+.┬][-─=]+)+[+.┐╮]$/;
const CORNER = /[+.┌╭┬┐╮]/g;
/** The title of our own pictures, in which every line inside the frame is a wall. */
const OWN_TITLE = /^Zip, \d+ rows by \d+ columns$/m;

type Ink = 'blank' | 'plain' | 'heavy';

export const isLattice = (lines: string[]) =>
  TOP_BORDER.test(lines[0]!.trim()) &&
  /^\s*[|│]/.test(lines.slice(1).find((line) => line.trim()) ?? '');

export function readLattice(text: string[], title: string): Table {
  const lines = text.map((line) => line.trim()).filter(Boolean);
  const posts = [...lines[0]!.matchAll(CORNER)].map(({ index }) => index);
  const uneven = lines.findIndex((line) => line.length !== lines[0]!.length);
  if (uneven !== -1) {
    throw new Refused(
      'ragged',
      `Row ${Math.ceil(uneven / 2)} of the drawing does not line up with its top border.`,
    );
  }
  if (lines.length % 2 === 0 || lines.some((line, index) => index % 2 === 0 && /\d/.test(line))) {
    throw new Refused(
      'ragged',
      'Each row of the drawing needs a line of borders below it, as row 1 has above it.',
    );
  }

  const size = { rows: (lines.length - 1) / 2, cols: posts.length - 1 };
  const between = (line: number, col: number) =>
    lines[line]!.slice(posts[col]! + 1, posts[col + 1]).trim();
  const borders: [Edge, Ink][] = [];
  const rows = Array.from({ length: size.rows }, (_, row) =>
    Array.from({ length: size.cols }, (_, col) => {
      const cell = row * size.cols + col;
      if (col > 0)
        borders.push([
          [cell - 1, cell],
          inkOf(lines[2 * row + 1]![posts[col]!]!.trim(), size, cell),
        ]);
      if (row > 0)
        borders.push([[cell - size.cols, cell], inkOf(between(2 * row, col), size, cell)]);
      // Some drawings mark the steps of a path with "o".
      return between(2 * row + 1, col).replace(/^o$/, '');
    }),
  );
  return tableOf(rows, wallsAmong(borders, size, OWN_TITLE.test(title)));
}

function inkOf(border: string, size: Size, cell: Cell): Ink {
  if (border === '') return 'blank';
  if (/^[-|─│]+$/.test(border)) return 'plain';
  if (/^[x#=.:━┃═║‖]+$/i.test(border)) return 'heavy';
  throw new Refused(
    'ambiguous-walls',
    `The border ${quote(border)} beside ${placeOf(size, cell)} is neither a wall nor a gap.`,
    [cell],
  );
}

/** A plain line is a wall among gaps, but a mere grid line among heavier marks. */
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
    'ambiguous-walls',
    `The line beside ${placeOf(size, cell)} could be a wall or a grid line. Draw only the walls, or mark them with “x”.`,
    [cell],
  );
}

export function drawLattice({ rows, cols, tokens, walls }: Table): string[] {
  const walled = new Set(walls.map(edgeKey));
  const width = Math.max(...tokens.map((token) => token.length)) + 2;
  const across = (draw: (col: number) => string) =>
    Array.from({ length: cols }, (_, col) => draw(col)).join('');
  const lines: string[] = [];
  for (let row = 0; row <= rows; row++) {
    const cellAt = (col: number) => row * cols + col;
    const isShutAbove = (col: number) =>
      row === 0 || row === rows || walled.has(edgeKey([cellAt(col) - cols, cellAt(col)]));
    const isShutLeft = (col: number) =>
      col === 0 || walled.has(edgeKey([cellAt(col) - 1, cellAt(col)]));
    lines.push(`${across((col) => `+${(isShutAbove(col) ? '-' : ' ').repeat(width)}`)}+`);
    if (row < rows)
      lines.push(
        `${across((col) => `${isShutLeft(col) ? '|' : ' '}${(tokens[cellAt(col)] || '.').padStart(width - 1)} `)}|`,
      );
  }
  return lines;
}
