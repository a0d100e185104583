import type { Cell, Edge, Size } from '../core/puzzle';
import { Refused, type Reason } from '../core/reason';
import { placeOf } from '../core/words';
import { textReason } from './reasons';

/** A grid of text, before any kind of puzzle has made sense of it. */
export interface Table extends Size {
  /** By cell. An empty cell holds the empty string. */
  tokens: string[];
  walls: Edge[];
  /** Whether a text row above the grid gave its size, as in janko-style files. */
  hasSizeLine?: boolean;
  /** By cell: a mark that could mean empty, in a grid whose empty cells are mostly marked another way. */
  oddMarks?: Map<Cell, string>;
  /** The same grid less blank rows that may be only its layout. */
  withoutBlanks?: Table[];
  /** The same grid cut to a square, less blank rows or outer columns that a spreadsheet may have added. */
  withoutMargin?: Table[];
  /** Why it is only one of several readings. */
  doubt?: Reason;
}

const EMPTY = /^(|[._·•*□-]|-{2,3}|_{2,3}|0+(\.0+)?|-1|none|null|nil|nan)$/i;

export const isEmptyToken = (token: string) => EMPTY.test(token);

/** A whole number as people and spreadsheets write it: 7, 07 or 7.0. */
export const numberIn = (token: string) =>
  /^\d{1,6}(\.0+)?$/.test(token) ? Number(token) : undefined;

/** The length that most rows have. Of equals, the one met first. */
export function commonLength(rows: { length: number }[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

export function tableOf(rows: string[][], walls: Edge[] = []): Table {
  const cols = commonLength(rows);
  const ragged = rows.findIndex((row) => row.length !== cols);
  if (ragged !== -1) {
    const model = rows.findIndex((row) => row.length === cols);
    throw new Refused(
      textReason('ragged/cells', {
        row: ragged + 1,
        count: rows[ragged]!.length,
        model: model + 1,
        cols,
      }),
    );
  }
  const [tokens, marks]: [string[], [Cell, string][]] = [[], []];
  for (const row of rows)
    for (const token of row) {
      const isEmpty = token === '' || token === '.' || isEmptyToken(token);
      if (isEmpty) marks.push([tokens.length, token]);
      tokens.push(isEmpty ? '' : token);
    }
  return { rows: rows.length, cols, walls, oddMarks: oddAmong(marks), tokens };
}

/** A mark that comes less often than this sets no pattern for the others to break. */
const FEWEST_FOR_USUAL = 4;

function oddAmong(marks: [Cell, string][]): Map<Cell, string> {
  const counts = new Map<string, number>();
  for (const [, mark] of marks) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  const [usual, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  if (count < FEWEST_FOR_USUAL) return new Map();
  return new Map(marks.filter(([, mark]) => mark.length === 1 && mark !== usual && mark !== '.'));
}

/** The cells that hold something, each with what it holds. */
export function cluesOf({ tokens }: Table): [Cell, string][] {
  const clues: [Cell, string][] = [];
  tokens.forEach((token, cell) => token && clues.push([cell, token]));
  return clues;
}

/** The share of a table's clues that pass a test. */
export function shareOf(table: Table, test: (token: string) => boolean): number {
  const clues = cluesOf(table);
  return clues.filter(([, token]) => test(token)).length / clues.length;
}

export const unknownToken = (table: Table, cell: Cell, expected: string) =>
  new Refused(
    textReason('unknown-cell', {
      text: table.tokens[cell]!,
      place: placeOf(table, cell),
      expected,
      cells: [cell],
    }),
  );
