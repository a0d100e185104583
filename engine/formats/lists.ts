import { COMMON_LIMITS } from '../core/limits';
import { Refused } from '../core/reason';
import { refusedAt, type Block } from './block';
import { readTable } from './infer';
import type { Reader } from './reader';
import { textReason } from './reasons';
import { isPacked, isSimpleCell, isWordRow, rowsIn, unquote, type Row } from './rows';
import { type Source, type Span } from './source';
import { tableOf } from './table';

/** A bracket, and then the start of a row: another bracket, or a string. */
const OPENING = /[[{(](?=(?:\s|(?:#|\/\/).*\n|vec!){0,200}[[{("'])/g;
const TOKEN = /[\s,;]+|(?:#|\/\/).*|vec!|[[{(]([^[\]{}()]*)[\]})]|"([^"\n]*)"|'([^'\n]*)'/y;

/** By the place of each opening bracket: the place just past its partner, if it has one. */
function matchBrackets(text: string): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: bracket, index } of text.matchAll(/[[\]{}()]/g)) {
    if ('[{('.includes(bracket)) open.push(index);
    else if (['[]', '{}', '()'].includes(text[open.at(-1) ?? -1] + bracket))
      ends.set(open.pop()!, index + 1);
    if (open.length > COMMON_LIMITS.textNesting)
      throw new Refused(textReason('too-deep', { limit: COMMON_LIMITS.textNesting }));
  }
  return ends;
}

function cellsIn(inner: string, hasBlanks: boolean): string[] {
  const cells = inner.trim().split(/[,;]/.test(inner) ? /[,;]/ : /\s+/);
  // A comma may follow the last cell, unless this grid leaves its empty cells blank.
  return (!hasBlanks && cells.at(-1)!.trim() === '' ? cells.slice(0, -1) : cells).map(unquote);
}

/** The rows inside a pair of brackets, with any comments, as far as there is nothing else. */
function rowsInside(source: Source, { start, end }: Span) {
  const [rows, comments]: [Row[], Span[]] = [[], []];
  const hasBlanks = /[[{(,] ?,/.test(source.text.slice(start, end));
  let place = (TOKEN.lastIndex = start + 1);
  for (let match; place < end - 1 && (match = TOKEN.exec(source.text)); place = TOKEN.lastIndex) {
    const [token, list, string = match[3]] = match;
    const line = source.lineAt(place);
    const row = string === undefined ? undefined : rowsIn(string, line)[0];
    if (string !== undefined && !row) break;
    if (row) rows.push(row);
    else if (list !== undefined)
      rows.push({
        cells: cellsIn(list, hasBlanks),
        line,
        separator: ',',
        length: token.length,
        wideSpaces: new Set(),
      });
    else if (/^[#/]/.test(token)) comments.push({ start: place, end: place + token.length });
  }
  return { rows, comments, stop: place };
}

const isLikeRow = (row: Row) =>
  row.cells.length > 1 &&
  (isPacked(row) ? !isWordRow(row) : 2 * row.cells.filter(isSimpleCell).length >= row.cells.length);

/** Grids as code: a list of lists, or of strings, in any language's brackets. */
export function findLists<P>(source: Source, readers: Reader<P>[]): Block<P>[] {
  const blocks: Block<P>[] = [];
  const ends = matchBrackets(source.text);
  let scanned = 0;
  for (const { index: start } of source.text.matchAll(OPENING)) {
    if (start < scanned) continue;
    const end = ends.get(start);
    const { rows, comments, stop } = rowsInside(source, {
      start,
      end: end ?? source.text.length + 1,
    });
    scanned = rows.length > 0 ? stop : scanned;
    if (rows.length < 2 || 2 * rows.filter(isLikeRow).length <= rows.length) continue;
    const before = source.text
      .slice(Math.max(0, start - 40), start)
      .split(/[\n\0]/)
      .at(-1)!;
    if (/wall/i.test(before))
      throw refusedAt(source.lineAt(start), textReason('unread-list/walls'));
    if (end === undefined || stop !== end - 1)
      throw refusedAt(source.lineAt(stop), textReason('unread-list', { row: rows.length }));
    const edges = [start, ...comments.flatMap((comment) => [comment.start, comment.end]), end];
    blocks.push({
      start,
      end,
      rows,
      parts: edges.flatMap((edge, index) =>
        index % 2 ? [] : { start: edge, end: edges[index + 1]! },
      ),
      read: (heading) => readTable(tableOf(rows), readers, heading),
    });
  }
  return blocks;
}
