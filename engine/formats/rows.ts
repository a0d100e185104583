import { isBlankLine, TAKEN, type Line } from './source';
import { isMark, numberIn, type TextRow } from './table';

/** The grammar of one row of a plain grid. */

export interface Row extends TextRow {
  /** What parts its cells: one of `SEPARATORS`, a space, or nothing where each is one character. */
  separator: string;
  /** How many characters of its line it takes. A comment may follow. */
  length: number;
  /** The cells that have a wider space before them than the others do. */
  wideSpaces: Set<number>;
}

const NO_WIDE_SPACES = new Set<number>();
const SEPARATORS = ['|', '\t', ';', ','];
const COMMENT = /[ \t](?:\/\/|# ?\p{L}{2}|#\d\d)/u;
const WORD =
  /^[^\p{L}\d._-]*(?:\p{L}[\p{Ll}']{2,}\.{0,3}|\p{L}\p{Ll}\.?|\p{Lo}+\.?)[^\p{L}\d._-]*$/u;
const LABEL_OR_TIME =
  /^\W?(?:#\d+|e\.g\.|i\.e\.|\w+[:%]|\d+x\d+|\d\d?:\d\d(?::\d\d)?|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{2,4})\W?$/;

/** Whether a run of characters is more like a word, a date or a time than a row. */
export const isWord = (text: string) =>
  (WORD.test(text) && !/^[bw.]+$/i.test(text)) || LABEL_OR_TIME.test(text);

export const isPacked = ({ separator }: Row) => separator === '';

export const isWordRow = (row: Row) => isPacked(row) && isWord(row.cells.join(''));

/** Rows with the same shape can be rows of one grid. */
export const shapeOf = (row: Row) => `${isPacked(row)} ${row.cells.length}`;

export const unquote = (token: string) =>
  token
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();

export const isSimpleCell = (token: string) =>
  /^.?$/u.test(token) || isMark(token) || numberIn(token) !== undefined;

type Split = Pick<Row, 'cells' | 'separator'> & Partial<Row>;

function wideSpacesIn(text: string): Set<number> {
  const widths = text.match(/\s+/g)?.map(({ length }) => length) ?? [];
  const narrowest = widths.reduce((a, b) => Math.min(a, b), Infinity);
  return new Set(widths.flatMap((width, index) => (width > narrowest ? index + 1 : [])));
}

/** Each way to cut a text at its separators or spaces, into nothing but cells. */
function splitsOf(text: string, isCell: (token: string) => boolean): Split[] {
  const bare = text.trim();
  const splits: Split[] = SEPARATORS.filter((each) => text.includes(each)).map((separator) => ({
    separator,
    cells: (separator === '|' ? bare.replace(/^\|(.*)\|$/, '$1') : text)
      .split(separator)
      .map(unquote),
  }));
  if (/\s/.test(bare))
    splits.push({
      separator: ' ',
      cells: bare.split(/\s+/).map(unquote),
      wideSpaces: wideSpacesIn(bare),
    });
  // One long number with a separator after it is a packed row, and not a row of two.
  const isPadded = (cells: string[]) =>
    cells.length === 2 && /^\d{3,}$/.test(cells.join('')) && cells.includes('');
  return splits.filter(({ cells }) => cells.length > 1 && cells.every(isCell) && !isPadded(cells));
}

function packedOf(text: string): Split[] {
  const cells = [...text.trim()];
  // In a packed grid, a separator can only be the label of a pair.
  const isPlain = !/\s/.test(text.trim()) && text.split(/[,;|]/).length <= 3;
  return isPlain && cells.length > 1 ? [{ separator: '', cells }] : [];
}

function withoutEnds(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && ' \t,;`'.includes(text[start]!)) start++;
  while (start < end && ' \t,;`'.includes(text[end - 1]!)) end--;
  return text.slice(start, end);
}

/** Each way to read a text as a row, the likeliest first. */
export function rowsIn(whole: string, line: number, isCell = isSimpleCell): Row[] {
  const text = whole.slice(0, COMMENT.exec(whole)?.index);
  const [, inner] = /^["'`[({]([^"'`[\](){}]*)["'`\])}] ?[,;+]?$/.exec(text.trim()) ?? [];
  const trimmed = withoutEnds(text);
  return [
    ...(inner ? [...splitsOf(inner, isCell), ...packedOf(inner)] : []),
    ...splitsOf(text, isCell),
    ...(trimmed === text.trim() ? [] : [...splitsOf(trimmed, isCell), ...packedOf(trimmed)]),
    ...packedOf(text),
  ].map((split) => ({ wideSpaces: NO_WIDE_SPACES, ...split, line, length: text.length }));
}

/** By line number: its row, if it can be one. Where it can be read in several ways, its neighbours decide. */
export function rowsOf(lines: Line[]): Map<number, Row> {
  // Two letters are a word, unless they come in pairs as labels do.
  const unpaired = new Set<string>();
  for (const { text } of lines)
    for (const word of text.match(/[\p{L}\d]+/gu) ?? [])
      if (word.length === 2 && !unpaired.delete(word)) unpaired.add(word);
  const isCell = (token: string) =>
    isSimpleCell(token) || (/^[\p{L}\d]{2}$/u.test(token) && !unpaired.has(token));

  const filled = lines.filter((line) => !isBlankLine(line));
  const options = filled.map(({ text, number }) =>
    text.includes(TAKEN) ? [] : rowsIn(text, number, isCell),
  );
  const rows = new Map<number, Row>();
  let last: Row | undefined;
  filled.forEach(({ number }, index) => {
    const matches = (row: Row) =>
      [last && [last], options[index + 1]].filter((near) =>
        near?.some((each) => shapeOf(each) === shapeOf(row)),
      ).length;
    last = options[index]!.toSorted((a, b) => matches(b) - matches(a))[0];
    if (last) rows.set(number, last);
  });
  return rows;
}
