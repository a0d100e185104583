import { Refused } from '../refused';
import { commonLength, isEmptyToken } from './table';

const unquote = (token: string) =>
  token
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();

/** Splits lines into cells, by whichever separator they use, or by character if they use none. */
export function splitRows(text: string[]): string[][] {
  const lines = unfold(text.filter((line) => !/^ *$/.test(line)));
  if (lines.some((line) => line.includes('|'))) return splitAtBars(lines);
  const separator = ['\t', ';', ','].find(
    (each) => lines.filter((line) => line.includes(each)).length * 2 > lines.length,
  );
  if (separator) {
    const rows = lines.map((line) => line.split(separator).map(unquote));
    // A separator that only ends or indents each line leaves the cells to be split some other way.
    const filled = rows.map((row) => row.filter(Boolean));
    const isMargin =
      new Set(rows.flatMap((row) => [...row.keys()].filter((col) => row[col]))).size === 1 &&
      filled.some(([cell = '']) => /[\s,]|^.{3,}$/.test(cell) && !isEmptyToken(cell));
    return isMargin ? splitRows(filled.flat()) : withoutPadding(rows);
  }
  const words = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => line.split(/\s+/).map(unquote));
  return commonLength(words) === 1 ? words.map((row) => [...row.join('')]) : words;
}

/** A grid on one line has slashes or semicolons between its rows. */
function unfold(lines: string[]): string[] {
  return lines.length === 1 ? lines[0]!.split(/[/;]/).filter((row) => row.trim()) : lines;
}

/** Where every empty cell has a mark of its own, blank rows and a blank margin are only padding. */
function withoutPadding(rows: string[][]): string[][] {
  if (!rows.flat().some((token) => token !== '' && isEmptyToken(token))) return rows;
  const filled = rows.filter((row) => row.some(Boolean));
  const start = Math.min(...filled.map((row) => row.findIndex(Boolean)));
  const end = Math.max(...filled.map((row) => row.findLastIndex(Boolean) + 1));
  const trimmed = filled.map((row) => row.slice(start, end));
  return trimmed.flat().includes('') ? rows : trimmed;
}

/** A bar between every two cells is a table's rule. A bar between only some could mean anything. */
function splitAtBars(lines: string[]): string[][] {
  const isRule = (line: string) => /^[\s|:+-]*$/.test(line) && line.includes('---');
  const rows = lines
    .filter((line) => !isRule(line))
    .map((line) =>
      line
        .trim()
        .replace(/^\|(.*)\|$/, '$1')
        .split('|')
        .map(unquote),
    );
  const isPacked = (token: string) => /\s/.test(token) || (/\./.test(token) && token.length > 1);
  const unclear = lines.findIndex(
    (line) => line.includes('|') && line.split('|').some((token) => isPacked(token.trim())),
  );
  if (unclear === -1) return withoutPadding(rows);
  throw new Refused(
    'ambiguous-walls',
    `The “|” in row ${unclear + 1} could be a wall or a grid line. Paste the numbers alone, and add the walls in the editor.`,
  );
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
    throw new Refused(
      'unread-list',
      `There is more here than one list of rows, after row ${/R*/.exec(skeleton.replace(/^[^R]*/, ''))![0].length}. Paste the grid alone, and add any walls in the editor.`,
    );
  }
  const split = rows.map((row) =>
    row.split(/[,;]/.test(row) ? /[,;]/ : /\s+/).map((token) => token.trim()),
  );
  const hasTrailingComma = (row: string[]) =>
    row.at(-1) === '' && !split.some((other) => other.slice(0, -1).includes(''));
  return split.map((row) => (hasTrailingComma(row) ? row.slice(0, -1) : row).map(unquote));
}
