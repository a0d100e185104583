import { range } from '../core/geometry';
import type { Reason } from '../core/reason';
import { cutsAt, cutsAtBlanks, FEWEST_ROWS_APART, LONGEST_SHAPE } from './cuts';
import { sizeStatedIn } from './heading';
import { textReason } from './reasons';
import { isPacked, isWordRow, type Row } from './rows';
import type { Line } from './source';
import { emptyMarkOf, type TextRow } from './table';

/**
 * The rows of a plain grid can sometimes be laid out in more than one way: as one board or several,
 * with or without a blank margin. This file lists those layouts.
 */

export interface TextGrid {
  /** Rows on consecutive lines. */
  runs: Row[][];
  /** The lines between each run and the next. */
  gaps: string[][];
  /** The lines between its rows that are not blank, but for a Markdown table's divider. */
  inside: Line[];
  /** The line before its first row, and the line after its last. */
  around: string[];
  /** Whether its first row is the header of a Markdown table. */
  hasHeader: boolean;
}

interface Layout {
  boards: TextRow[][];
  doubt?: Reason;
  /** The words above each board but the first. */
  titles?: string[][];
  wordLines?: number[];
  /** It has gained or lost a blank row beside a sheet's title or footer. */
  isBesideTitle?: boolean;
  /**
   * Of layouts that give puzzles, a `certain` one is the only reading. A user is offered all the
   * others, and a program is given the `likely` ones, or else those that are not `unlikely`.
   */
  rank?: 'certain' | 'likely' | 'unlikely';
}

/** With fewer, every other row may well be empty by chance. */
const FEWEST_SPACED_ROWS = 7;

const isBlank = ({ cells }: TextRow) => cells.every((cell) => cell === '');
const widthIn = (rows: TextRow[]) => rows[0]?.cells.length ?? 0;
export const isSquare = (rows: TextRow[]) => rows.length === widthIn(rows);
const columns = (rows: TextRow[], from: number, to?: number) =>
  rows.map((row) => ({ ...row, cells: row.cells.slice(from, to) }));
const filledIn = (rows: TextRow[]) => rows.flatMap(({ cells }) => cells.filter(Boolean));

/** Less its blank rows and its blank outer columns. */
function withoutPadding(rows: TextRow[]): TextRow[] {
  const filled = rows.filter((row) => !isBlank(row));
  const from = Math.min(...filled.map(({ cells }) => cells.findIndex(Boolean)));
  return columns(
    filled,
    from,
    Math.max(...filled.map(({ cells }) => cells.findLastIndex(Boolean) + 1)),
  );
}

/** Cut where there are blank lines or words. If every row stands alone, only the wider gaps count. */
function atGaps({ runs, gaps }: TextGrid): Layout[] {
  const spacing = runs.every(({ length }) => length === 1)
    ? Math.min(...gaps.map(({ length }) => length))
    : 0;
  const [boards, titles]: [TextRow[][], string[][]] = [[[...runs[0]!]], []];
  gaps.forEach((gap, index) => {
    if (gap.length > spacing) {
      boards.push([]);
      titles.push(gap.filter(Boolean));
    }
    for (const row of runs[index + 1]!) boards.at(-1)!.push(row);
  });
  const rows = boards.flat();
  // Words may have been put into one grid, so they part it only if it would be oddly long.
  const isParted = titles.flat().length === 0 || rows.length > LONGEST_SHAPE * widthIn(rows);
  const isLikely =
    isParted &&
    gaps.every((gap) => gap.includes('')) &&
    boards.every(({ length }) => length >= FEWEST_ROWS_APART);
  const rank = boards.every(isSquare) ? 'certain' : isLikely ? 'likely' : undefined;
  return boards.length > 1
    ? [{ boards, titles, rank, doubt: textReason('ambiguous/several') }]
    : [];
}

/** Boards above or beside one another on a sheet, with blank rows, blank columns or a wider space between them. */
function onOneSheet(rows: Row[]): Layout[] {
  const [height, width] = [rows.length, widthIn(rows)];
  const stacked = cutsAtBlanks(height, width, (row) => isBlank(rows[row]!));
  const beside = [
    ...cutsAtBlanks(width, height, (col) => rows.every(({ cells }) => cells[col] === '')),
    cutsAt(width, height, 0, (col) => rows.every(({ wideSpaces }) => wideSpaces.has(col))),
  ];
  return [
    ...stacked.map((pieces) => pieces.map(([from, to]) => rows.slice(from, to))),
    ...beside.map((pieces) => pieces.map(([from, to]) => columns(rows, from, to))),
  ].flatMap((boards) =>
    boards.length > 1 ? { boards, doubt: textReason('ambiguous/several') } : [],
  );
}

/** On a sheet, a blank row may only set off the title of a board: from the last board, or from its own too. */
function withoutSpacing(layout: Layout): Layout[] {
  const { boards } = layout;
  if (boards.every(isSquare)) return [];
  return [0, 1].flatMap((top): Layout | [] => {
    const ends = boards.map(({ length }, index) => length - Number(index < boards.length - 1));
    const isSpaced = (rows: TextRow[], index: number) =>
      [...rows.slice(0, top), ...rows.slice(ends[index])].every(isBlank);
    if (!boards.every(isSpaced)) return [];
    const shorter = boards.map((rows, index) => rows.slice(top, ends[index]));
    return {
      ...layout,
      boards: shorter,
      rank: top === 0 && shorter.every(isSquare) ? 'certain' : undefined,
      doubt: textReason('ambiguous/margin'),
    };
  });
}

/** Where empty cells are blank, a blank row or column may be the board's, or only a sheet's or a Markdown table's. */
function withOtherBlanks(rows: Row[], { around, hasHeader }: TextGrid): Layout[] {
  const { separator, line } = rows[0]!;
  const [height, width] = [rows.length, widthIn(rows)];
  const body = hasHeader && isBlank(rows[0]!) ? rows.slice(1) : rows;
  const isSpaced =
    body.length >= FEWEST_SPACED_ROWS &&
    body.every((row, index) => index % 2 === 0 || isBlank(row));
  const shorter = [body, isSpaced ? body.filter((_, index) => index % 2 === 0) : rows].filter(
    (each) => each !== rows,
  );
  if (separator === '|' && shorter.length > 0)
    return shorter.map((board) => ({
      boards: [board],
      doubt: textReason('ambiguous/blank', { rows: height, fewer: board.length, cols: width }),
      rank: isSquare(board) ? 'certain' : undefined,
    }));

  // In a spreadsheet, a title fills the first cell of a row. That row may also be the board's blank
  // top row, and a blank row beside it may be only spacing.
  const [hasTitle, hasFooter] = around.map(
    (text) => text.split(separator).length === width && text.endsWith(separator),
  );
  const blank = { cells: range(width).map(() => ''), line };
  const [isSpacedAbove, isSpacedBelow] = [
    hasTitle && isBlank(rows[0]!),
    hasFooter && isBlank(rows.at(-1)!),
  ];
  // Nobody sets a board off from its own title, and runs it into the next one.
  const endsInSpacing = isSpacedBelow && !!sizeStatedIn(around[1]!);
  const besideTitle = [
    isSpacedAbove && !endsInSpacing && rows.slice(1),
    isSpacedBelow && rows.slice(0, -1),
    isSpacedAbove && isSpacedBelow && rows.slice(1, -1),
    hasTitle && height + 1 === width && [blank, ...rows],
    hasFooter && height + 1 === width && [...rows, blank],
  ].filter((board) => !!board);
  const doubt = textReason('ambiguous/margin');
  if (besideTitle.length > 0)
    return besideTitle.map((board) => ({ boards: [board], doubt, isBesideTitle: true }));
  const side = Math.min(height, width);
  return [columns(rows.slice(0, side), 0, side), columns(rows.slice(-side), -side), ...shorter]
    .filter(
      (board) =>
        height !== width && isSquare(board) && filledIn(board).length === filledIn(rows).length,
    )
    .map((board) => ({ boards: [board], doubt, rank: 'unlikely' }));
}

/** A word of the right length in or beside a packed grid looks like a row. It is one if its letters have partners there. */
function withoutWords({ runs }: TextGrid): Layout[] {
  const rows = runs.flat();
  const labels = new Set(filledIn(rows.filter((row) => !isWordRow(row))));
  const isStray = (row: Row) =>
    isWordRow(row) && 2 * row.cells.filter((cell) => labels.has(cell)).length < row.cells.length;
  const strays = new Set(rows.filter(isStray));
  const [first] = strays;
  if (!first || labels.size === 0) return [];
  const doubt = textReason('ambiguous/word', { text: first.cells.join('') });
  return [
    {
      boards: [rows.filter((row) => !strays.has(row))],
      wordLines: [...strays].map(({ line }) => line),
      doubt,
    },
  ];
}

/** In a grid two cells wide, the first row may be the size. */
function withoutSizeLine([first, ...rest]: Row[]): Layout[] {
  const isSize =
    !isPacked(first!) && [`2,${rest.length}`, `${rest.length},2`].includes(first!.cells.join());
  return isSize ? [{ boards: [rest], doubt: textReason('ambiguous/size') }] : [];
}

/** The first is all the rows as one board. */
export function layoutsOf(grid: TextGrid): Layout[] {
  const rows = grid.runs.flat();
  const filled = rows.filter((row) => !isBlank(row));
  const mark = emptyMarkOf(filled);
  // Where empty cells have a mark, blanks round the board are only padding.
  const isPadded =
    mark !== '' && filledIn(filled).some((cell) => cell.toLowerCase().startsWith(mark));
  const trimmed = (layout: Layout) =>
    isPadded ? { ...layout, boards: layout.boards.map(withoutPadding) } : layout;
  const whole = trimmed({ boards: [rows] });
  const [words, parted] = [withoutWords(grid), atGaps(grid)];
  const isTitled = grid.gaps.some((gap) => gap.includes('') && gap.some(Boolean));
  if (isSquare(whole.boards[0]!) && !isTitled && words.length === 0) whole.rank = 'certain';
  return [
    whole,
    ...withoutSizeLine(rows),
    ...words,
    ...(isPadded ? [] : withOtherBlanks(rows, grid)),
    ...[...parted, ...onOneSheet(rows)].map(trimmed),
    ...(isPadded ? [] : parted.flatMap(withoutSpacing)),
  ];
}
