import { range } from '../core/geometry';
import type { Block } from './block';
import { sizeOnLine, sizeStatedIn } from './heading';
import { readTable } from './infer';
import type { TextGrid } from './layouts';
import { readGrid } from './read-layouts';
import type { Reader } from './reader';
import { textReason } from './reasons';
import { isPacked, isWord, isWordRow, rowsIn, rowsOf, shapeOf, type Row } from './rows';
import { endOf, isBlankLine, spanOf, TAKEN, type Line, type Source } from './source';
import { commonLength, isMark, tableOf } from './table';

/**
 * Finds plain grids, which have nothing to mark where they start or end. Rows on consecutive lines
 * make a run, and runs of one shape make a grid, whatever blank lines or words lie between them.
 * `read-layouts.ts` then decides whether such a grid is one board or several.
 */

const DIVIDER = /^([-=_*~#+─━])( ?)(?:\1\2)+\1$/;
const MARKDOWN_DIVIDER = /^(?=.*\|)\|?(?: ?:?-+:? ?[|+])+(?: ?:?-+:?)?$/;

const isEmptyCell = (cell: string) => cell === '' || isMark(cell);
const hasEmptyCell = (row: Row) => row.cells.some(isEmptyCell);
const shapeOfRun = (run: Row[]) => shapeOf(run.find((row) => !isWordRow(row)) ?? run[0]!);

/** Cuts a list wherever two neighbours do not belong together. */
function cut<Item>(items: Item[], belong: (last: Item, next: Item) => boolean): Item[][] {
  const groups: Item[][] = [];
  items.forEach((item, index) => {
    if (index > 0 && belong(items[index - 1]!, item)) groups.at(-1)!.push(item);
    else groups.push([item]);
  });
  return groups;
}

/**
 * The lines that part grids, underline a title or follow a Markdown header. Such a line is a row
 * instead, if rows that are written like it have no other mark for an empty cell.
 */
function dividersAmong(lines: Line[], rows: Map<number, Row>): Set<Line> {
  const dividers = new Set(
    lines.filter(({ text }) =>
      [DIVIDER, MARKDOWN_DIVIDER].some((divider) => divider.test(text.trim())),
    ),
  );
  const marksBySeparator = new Map<string, Set<string>>();
  for (const row of rows.values()) {
    if (isWordRow(row) || dividers.has(lines[row.line - 1]!)) continue;
    const marks = marksBySeparator.get(row.separator) ?? new Set();
    for (const cell of row.cells.filter(isEmptyCell)) marks.add(cell);
    marksBySeparator.set(row.separator, marks);
  }
  for (const line of dividers) {
    const { cells: [sign = ''] = [], separator = 'none' } = rows.get(line.number) ?? {};
    const marks = marksBySeparator.get(separator);
    if (sign.length === 1 && isMark(sign) && (marks?.has(sign) || marks?.size === 0))
      dividers.delete(line);
  }
  return dividers;
}

/** A row of the wrong length stays in its run, to be refused, if it has an empty cell. Otherwise it is left as words. */
function runsOf(rows: Row[], areNeighbours: (last: Row, next: Row) => boolean): Row[][] {
  const isEvidence = (row: Row) => !isWordRow(row) || row.cells.join('').endsWith('..');
  const runs = cut(
    rows,
    (last, next) => areNeighbours(last, next) && isPacked(last) === isPacked(next),
  )
    .flatMap((run) => {
      const width = commonLength(run.filter(isEvidence).map(({ cells }) => cells));
      const kept = run.filter(
        (row) => row.cells.length === width || (!isPacked(row) && hasEmptyCell(row)),
      );
      return cut(kept, areNeighbours);
    })
    .filter((run) => !run.every(isWordRow) || (run.length > 1 && run.every(isEvidence)));
  // A row that stands alone needs another like it before or after.
  return runs.filter(
    (run, index) =>
      run.length > 1 ||
      [runs[index - 1], runs[index + 1]].some(
        (near) => near && shapeOfRun(near) === shapeOfRun(run),
      ),
  );
}

/** Takes the plain grids out of what the other formats have left. It also gives the dividers, which are no part of the words. */
export function findGrids<P>(source: Source, readers: Reader<P>[], wanted?: Reader<P>) {
  const lines = source.lines();
  const rows = rowsOf(lines);
  const dividers = dividersAmong(lines, rows);
  const filled = lines.filter((line) => !isBlankLine(line) && !dividers.has(line));
  // Two numbers are a size if the rows beside them have another shape. In a grid two cells wide they may be either.
  const isRow = ({ number, text }: Line, index: number) => {
    const own = rows.get(number);
    if (!own || own.cells.length > 2 || !sizeOnLine(text)) return !!own;
    return [filled[index - 1], filled[index + 1]].some(
      (near) => near && rows.has(near.number) && shapeOf(rows.get(near.number)!) === shapeOf(own),
    );
  };

  const between = (last: Row, next: Row) => lines.slice(last.line, next.line - 1);
  const isTableDivider = (line: Line | undefined) =>
    !!line && dividers.has(line) && line.text.includes('|');
  const startsBoard = ({ text }: Line) =>
    text.includes(TAKEN) || !!sizeStatedIn(text) || sizeOnLine(text)?.length === 2;
  const runs = runsOf(
    filled.filter(isRow).map(({ number }) => rows.get(number)!),
    (last, next) => between(last, next).every(isTableDivider),
  );
  const blocks = cut(
    runs,
    (last, next) =>
      shapeOfRun(last) === shapeOfRun(next) && !between(last.at(-1)!, next[0]!).some(startsBoard),
  )
    // Two stray lines can have one shape by chance.
    .filter(
      (group) =>
        group.flat().length > 2 ||
        group[0]!.length === 2 ||
        (group.length === 2 && group.flat().every(hasEmptyCell)),
    )
    .map((group): Block<P> => {
      const own = group.flat();
      const [first, last] = [own[0]!.line, own.at(-1)!.line];
      const grid: TextGrid = {
        runs: group,
        gaps: group
          .slice(1)
          .map((run, index) =>
            between(group[index]!.at(-1)!, run[0]!).map((line) =>
              dividers.has(line) ? '' : line.text.trim(),
            ),
          ),
        inside: group
          .slice(1)
          .flatMap((run, index) => between(group[index]!.at(-1)!, run[0]!))
          .filter((line) => !isBlankLine(line) && !isTableDivider(line)),
        around: [lines[first - 2]?.text ?? '', lines[last]?.text ?? ''],
        hasHeader: isTableDivider(lines[first]),
      };
      const parts = own.map(({ line, length }) => ({
        start: lines[line - 1]!.start,
        end: lines[line - 1]!.start + length,
      }));
      return {
        start: parts[0]!.start,
        end: parts.at(-1)!.end,
        parts,
        rows: own,
        read: (heading) => readGrid(grid, heading, readers, wanted),
      };
    });
  return { blocks, dividers: [...dividers].map((line) => spanOf([line])) };
}

/** Grids with all their cells on one line: with slashes or semicolons between the rows, or under a line that gives the size. */
export function findOneLineGrids<P>(source: Source, readers: Reader<P>[]): Block<P>[] {
  const lines = source.lines().filter((line) => !isBlankLine(line));
  return lines.flatMap((line, index): Block<P> | [] => {
    const { text, number } = line;
    if (text.includes(TAKEN) || isWord(text.trim())) return [];
    const [first = 0, second = first] = sizeOnLine(lines[index - 1]?.text ?? '') ?? [];
    const cells = (first > 2 && rowsIn(text, number)[0]?.cells) || [];
    if (cells.length > 0 && cells.length === first * second) {
      const doubt = textReason('ambiguous/width', { given: [first, second] });
      const rowsOfWidth = (cols: number) =>
        range(cells.length / cols).map((row) => ({
          cells: cells.slice(row * cols, (row + 1) * cols),
          line: number,
        }));
      return {
        ...spanOf([line]),
        read: (heading) =>
          [...new Set([first, second])]
            .flatMap((cols) => readTable(tableOf(rowsOfWidth(cols)), readers, heading))
            .map((reading) => ({ ...reading, doubt: reading.doubt ?? doubt })),
      };
    }
    const parts = text.split(/[/;]/).filter((part) => part.trim());
    const rows = parts.length > 1 ? parts.flatMap((part) => rowsIn(part, number)[0] ?? []) : [];
    const isGrid =
      rows.length > 1 &&
      rows.length === parts.length &&
      rows.every((row) => shapeOf(row) === shapeOf(rows[0]!)) &&
      rows.flatMap((row) => row.cells).filter(isEmptyCell).length > rows.length;
    // A comment after the last row is left as words.
    const last = parts.at(-1)!;
    const end = line.start + text.lastIndexOf(last) + (rows.at(-1)?.length ?? 0);
    return isGrid
      ? {
          start: line.start,
          end: rows.at(-1)!.length < last.length ? end : endOf(line),
          read: (heading) => readTable(tableOf(rows), readers, heading),
        }
      : [];
  });
}
