import { cellTowards, range } from '../core/geometry';
import type { Edge } from '../core/puzzle';
import { Refused } from '../core/reason';
import { isLattice, readLattice } from './lattice';
import { textReason } from './reasons';
import { splitNestedList, splitRows } from './rows';
import { commonLength, tableOf, type Table } from './table';

const SIZE_LINE = /^\s*(\d{1,3})(?:\s*[\s,;x×]\s*(\d{1,3}))?[\s,;]*$/i;

/** With fewer, every other row may well be empty by chance. */
const FEWEST_SPACED_ROWS = 7;

/** The ways in which some rows of text can be read as a grid: nearly always one. */
export function readTables(textRows: string[], isOwn: boolean): Table[] {
  if (isLattice(textRows)) return [readLattice(textRows, isOwn)];
  if (/^[^\n]*[[{(]/.test(textRows[0]!)) return [tableOf(splitNestedList(textRows.join('\n')))];

  const size = SIZE_LINE.exec(textRows[0]!);
  const oneRow =
    size &&
    textRows.length === 2 &&
    tablesOnOneRow(textRows[1]!, Number(size[1]), Number(size[2] ?? size[1]));
  if (oneRow) return oneRow;
  const rest = size && textRows.length > 2 ? splitRows(textRows.slice(1)) : [];
  if (!size || rest.length === 0) return [plainTable(textRows)];
  const [first, second] = [Number(size[1]), Number(size[2] ?? size[1])];
  const width = commonLength(rest);
  const rows = splitRows(textRows);
  const couldBeRow = rows.every((row) => row.length === width);
  const sized = sizedTable(rest, first, second);
  if (couldBeRow) return [...(sized ? [sized] : []), plainTable(textRows, rows)];
  if (sized) return [sized];
  if (!size[2]) return [plainTable(textRows, rows)];
  throw new Refused(
    textReason('size-line', { given: [first, second], rows: rest.length, cols: width }),
  );
}

/** A table pasted from Markdown may have gained a blank heading, or a blank row between each two. */
function plainTable(textRows: string[], rows = splitRows(textRows)): Table {
  const hasBlankHeading = isBlank(rows[0] ?? ['.']) && /^[\s|:]*---/.test(textRows[1] ?? '');
  const body = rows.slice(Number(hasBlankHeading));
  const isSpaced =
    body.length >= FEWEST_SPACED_ROWS &&
    body.every((row, index) => index % 2 === 0 || isBlank(row));
  const unspaced = isSpaced ? [body.filter((_, index) => index % 2 === 0)] : [];
  const isMarkdown = textRows.some((textRow) => textRow.includes('|'));
  const shorter = [...(hasBlankHeading ? [body] : []), ...(isMarkdown ? unspaced : [])];
  const square = [
    ...squaresIn(rows),
    ...(isMarkdown ? [] : unspaced.filter((each) => each.length === each[0]!.length)),
  ];
  return {
    ...tableOf(rows),
    withoutBlanks: shorter.map((each) => tableOf(each)),
    withoutMargin: square.map((each) => ({
      ...tableOf(each),
      doubt: textReason('ambiguous/margin'),
    })),
  };
}

const isBlank = (row: string[]) => row.every((token) => token === '');

/** What is left on dropping blank rows or columns from one side of a grid, if that makes it square. */
function squaresIn(rows: string[][]): string[][][] {
  const [height, width] = [rows.length, rows[0]?.length ?? 0];
  const side = Math.min(height, width);
  if (height === width || side < 2) return [];
  const clueCount = (grid: string[][]) =>
    grid.reduce((count, row) => count + row.filter(Boolean).length, 0);
  return [
    rows.slice(0, side).map((row) => row.slice(0, side)),
    rows.slice(-side).map((row) => row.slice(-side)),
  ].filter((square) => clueCount(square) === clueCount(rows));
}

/** All the cells on one row of text. Unless it is square, either number may be the width. */
function tablesOnOneRow(textRow: string, first: number, second: number): Table[] | undefined {
  const [cells = []] = splitRows([textRow]);
  if (first < 3 || cells.length !== first * second) return undefined;
  return [...new Set([first, second])].map((cols) => ({
    ...tableOf(range(cells.length / cols).map((row) => cells.slice(row * cols, (row + 1) * cols))),
    hasSizeLine: true,
    doubt: textReason('ambiguous/width', { given: [first, second] }),
  }));
}

/** The size may be written either way round. Two more grids of 0 and 1 may give the walls. */
function sizedTable(rows: string[][], first: number, second: number): Table | undefined {
  const width = commonLength(rows);
  const height = width === second ? first : second;
  if (width !== first && width !== second) return undefined;
  if (rows.length === height) return { ...tableOf(rows), hasSizeLine: true };
  if (rows.length !== 3 * height) return undefined;
  const flags = rows.slice(height).flat();
  if (flags.some((flag) => flag !== '0' && flag !== '1')) return undefined;

  const table = { ...tableOf(rows), rows: height };
  const cellCount = height * width;
  const walls = flags.flatMap((flag, index): Edge[] => {
    const other = cellTowards(table, index % cellCount, index < cellCount ? 'right' : 'down');
    return flag === '1' && other !== undefined ? [[index % cellCount, other]] : [];
  });
  return { ...table, tokens: table.tokens.slice(0, cellCount), walls };
}
