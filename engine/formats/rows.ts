import { Refused } from '../core/reason';
import { textReason } from './reasons';
import { commonLength, isEmptyToken } from './table';

function unquote(token: string) {
  const bare = token.trim();
  const isQuoted =
    bare.length > 1 && (bare[0] === '"' || bare[0] === "'") && bare.at(-1) === bare[0];
  return isQuoted ? bare.slice(1, -1).trim() : bare;
}

/** Splits rows of text into cells, by whichever separator they use, or by character if they use none. */
export function splitRows(text: string[]): string[][] {
  const textRows = unfold(text.filter((textRow) => !/^ *$/.test(textRow)));
  if (textRows.some((textRow) => textRow.includes('|'))) return splitAtBars(textRows);
  const separator = ['\t', ';', ','].find(
    (each) => textRows.filter((textRow) => textRow.includes(each)).length * 2 > textRows.length,
  );
  if (separator) {
    const rows = textRows.map((textRow) => textRow.split(separator).map(unquote));
    // A separator that only ends or indents each row leaves the cells to be split some other way.
    const filled = rows.map((row) => row.filter(Boolean));
    const isMargin =
      new Set(rows.flatMap((row) => [...row.keys()].filter((col) => row[col]))).size === 1 &&
      filled.some(([cell = '']) => /[\s,]|^.{3,}$/.test(cell) && !isEmptyToken(cell));
    return isMargin ? splitRows(filled.flat()) : withoutPadding(rows);
  }
  const words = textRows
    .map((textRow) => textRow.trim())
    .filter(Boolean)
    .map((textRow) => textRow.split(/\s+/).map(unquote));
  return commonLength(words) === 1 ? words.map((row) => [...row.join('')]) : words;
}

/** A grid on one row has slashes or semicolons between its rows. */
function unfold(textRows: string[]): string[] {
  return textRows.length === 1 ? textRows[0]!.split(/[/;]/).filter((row) => row.trim()) : textRows;
}

/** Where every empty cell has a mark of its own, blank rows and a blank margin are only padding. */
function withoutPadding(rows: string[][]): string[][] {
  if (!rows.some((row) => row.some((token) => token !== '' && isEmptyToken(token)))) return rows;
  const filled = rows.filter((row) => row.some(Boolean));
  const start = Math.min(...filled.map((row) => row.findIndex(Boolean)));
  const end = Math.max(...filled.map((row) => row.findLastIndex(Boolean) + 1));
  const trimmed = filled.map((row) => row.slice(start, end));
  return trimmed.some((row) => row.includes('')) ? rows : trimmed;
}

/** A bar between every two cells is a table's rule. A bar between only some could mean anything. */
function splitAtBars(textRows: string[]): string[][] {
  const isRule = (textRow: string) => /^[\s|:+-]*$/.test(textRow) && textRow.includes('---');
  const rows = textRows
    .filter((textRow) => !isRule(textRow))
    .map((textRow) =>
      textRow
        .trim()
        .replace(/^\|(.*)\|$/, '$1')
        .split('|')
        .map(unquote),
    );
  const isPacked = (token: string) => token.length > 1 && /[\s.]/.test(token);
  const unclear = textRows.findIndex(
    (textRow) =>
      textRow.includes('|') && textRow.split('|').some((token) => isPacked(token.trim())),
  );
  if (unclear === -1) return withoutPadding(rows);
  throw new Refused(textReason('ambiguous-walls/bar', { row: unclear + 1 }));
}

/** The rows of a nested list in any language's brackets, such as `grid = [[1, 0], [0, 2]]`. */
export function splitNestedList(text: string): string[][] {
  const code = text
    .replace(/(#|\/\/).*/g, '')
    .replace(/^[^[{(]*=|\b(np|numpy)\.array|\bvec!|\bnew int\[\]\[\]/g, '');
  const innermost = /[[{(]([^[\]{}()]*)[\]})]/g;
  const rows = [...code.matchAll(innermost)].map(([, cells]) => cells!.trim());
  const skeleton = code
    .replace(innermost, 'R')
    .replace(/[\s,;]/g, '')
    .replace(/^[^[{(R]*:/, '');
  if (!/^[[{(]*R+[\]})]*$/.test(skeleton)) {
    const row = /R*/.exec(skeleton.replace(/^[^R]*/, ''))![0].length;
    throw new Refused(textReason('unread-list', { row }));
  }
  const split = rows.map((row) =>
    row.split(/[,;]/.test(row) ? /[,;]/ : /\s+/).map((token) => token.trim()),
  );
  const hasTrailingComma = (row: string[]) =>
    row.at(-1) === '' && !split.some((other) => other.slice(0, -1).includes(''));
  return split.map((row) => (hasTrailingComma(row) ? row.slice(0, -1) : row).map(unquote));
}
