import type { Cell, Edge, Size } from '../core/puzzle';
import { Refused } from '../core/reason';
import { placeOf } from '../core/words';
import { refusedAt } from './block';
import { textReason } from './reasons';

/** A grid of text, before any kind of puzzle has made sense of it. */
export interface Table extends Size {
  /** By cell. An empty cell holds the empty string. */
  tokens: string[];
  walls: Edge[];
  /** By row: the number of its line in the text. */
  lines?: number[];
  /** Whether a line above the grid gave its size, as in janko-style files. */
  hasSizeLine?: boolean;
}

/** A row's cells as they were written. */
export interface TextRow {
  cells: string[];
  line: number;
}

const MARK = /^([._·•*+□⬜-]|-{2,3}|_{2,3}|0+([.,]0+)?|-1|none|null|nil|nan)$/i;

/** Whether a token is something that people write for an empty cell. */
export const isMark = (token: string) => token === '.' || MARK.test(token);

/** The same for each spelling of one mark, such as 0, 00 and 0.0. */
const nameOfMark = (token: string) => (/^(0|--|__)/.test(token) ? token[0]! : token.toLowerCase());

/** The one mark that means empty in a grid: the commonest, or a blank if cells are left blank more often. */
export function emptyMarkOf(rows: TextRow[]): string {
  const counts = new Map([['.', 0]]);
  for (const { cells } of rows)
    for (const token of cells) {
      const mark = token === '' || isMark(token) ? nameOfMark(token) : undefined;
      if (mark !== undefined) counts.set(mark, (counts.get(mark) ?? 0) + 1);
    }
  // A mark that appears twice may be a Numberlink label, so a lone dot counts as two and wins the tie.
  if (counts.get('.') === 1) counts.set('.', 2);
  return [...counts].sort((a, b) => b[1] - a[1])[0]![0];
}

export const isMarkedBy = (mark: string, token: string) =>
  token === mark || nameOfMark(token) === mark;

/** A whole number as people and spreadsheets write it: 7, 07 or 7.0. */
export const numberIn = (token: string) =>
  /^\d{1,6}([.,]0+)?$/.test(token) ? parseInt(token) : undefined;

/** The length that most rows have. Of equals, the one met first. */
export function commonLength(rows: { length: number }[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** Refuses rows that differ in length. Gives their length. */
export function requireEqualRows(rows: TextRow[]): number {
  const cols = commonLength(rows.map(({ cells }) => cells));
  const ragged = rows.findIndex(({ cells }) => cells.length !== cols);
  if (ragged === -1) return cols;
  const { cells, line } = rows[ragged]!;
  const model = rows.findIndex((row) => row.cells.length === cols) + 1;
  throw refusedAt(
    line,
    textReason('ragged/cells', { row: ragged + 1, count: cells.length, model, cols }),
  );
}

/** Only one mark means empty. Any other stays, for the kind to read as a clue or to refuse. */
export function tableOf(rows: TextRow[], mark = emptyMarkOf(rows)): Table {
  const size = { rows: rows.length, cols: requireEqualRows(rows) };
  const tokens: string[] = [];
  for (const { cells, line } of rows)
    for (const token of cells) {
      if (token === '' && mark !== '')
        throw refusedAt(
          line,
          textReason('unknown-cell/blank', { mark, place: placeOf(size, tokens.length) }),
        );
      tokens.push(isMarkedBy(mark, token) ? '' : token);
    }
  return { ...size, tokens, walls: [], lines: rows.map(({ line }) => line) };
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

export function unknownToken(table: Table, cell: Cell, expected: string) {
  const text = table.tokens[cell]!;
  const details = { text, place: placeOf(table, cell), expected, cells: [cell] };
  return new Refused(textReason(isMark(text) ? 'unknown-cell/mark' : 'unknown-cell', details));
}
