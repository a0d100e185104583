import { cellTowards, range } from '../core/geometry';
import { COMMON_LIMITS } from '../core/limits';
import type { Edge } from '../core/puzzle';
import { orRefusal, Refused, type Reason } from '../core/reason';
import { joinReadings, onLine, refusedAt, type TextReading } from './block';
import { headingOf, type Heading } from './heading';
import { readTable } from './infer';
import type { Reader } from './reader';
import { textReason } from './reasons';
import { isPacked, isWordRow, type Row } from './rows';
import type { Line } from './source';
import { emptyMarkOf, tableOf, requireEqualRows, type Table, type TextRow } from './table';

/**
 * The rows of a plain grid can sometimes be laid out in more than one way: as one board or several,
 * with or without a blank margin. Each layout is read, and those that give puzzles are the readings.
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
  /**
   * Of layouts that give puzzles, a `certain` one is the only reading. A user is offered all the
   * others, and a program is given the `likely` ones, or else those that are not `unlikely`.
   */
  rank?: 'certain' | 'likely' | 'unlikely';
}

/** With fewer rows, a piece is more likely part of a board than a board. */
const FEWEST_ROWS_APART = 4;
/** Few boards are longer than this, for their width. */
const LONGEST_SHAPE = 1.5;
/** With fewer, every other row may well be empty by chance. */
const FEWEST_SPACED_ROWS = 7;

const isBlank = ({ cells }: TextRow) => cells.every((cell) => cell === '');
const widthIn = (rows: TextRow[]) => rows[0]?.cells.length ?? 0;
const isSquare = (rows: TextRow[]) => rows.length === widthIn(rows);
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

/** Boards above or beside one another on a sheet, with a blank row, a blank column or a wider space between them. */
function onOneSheet(rows: Row[]): Layout[] {
  function cuts(length: number, across: number, skip: number, isCut: (place: number) => boolean) {
    const starts = [0];
    for (
      let place = 0;
      length >= LONGEST_SHAPE * across && place + skip + FEWEST_ROWS_APART <= length;
      place++
    )
      if (place - starts.at(-1)! >= FEWEST_ROWS_APART && isCut(place)) starts.push(place + skip);
    return starts.map(
      (from, index) => [from, (starts[index + 1] ?? length + skip) - skip] as const,
    );
  }
  const [height, width] = [rows.length, widthIn(rows)];
  const beside = [
    cuts(width, height, 1, (col) => rows.every(({ cells }) => cells[col] === '')),
    cuts(width, height, 0, (col) => rows.every(({ wideSpaces }) => wideSpaces.has(col))),
  ];
  return [
    cuts(height, width, 1, (row) => isBlank(rows[row]!)).map(([from, to]) => rows.slice(from, to)),
    ...beside.map((pieces) => pieces.map(([from, to]) => columns(rows, from, to))),
  ].flatMap((boards) =>
    boards.length > 1 ? { boards, doubt: textReason('ambiguous/several') } : [],
  );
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
  const besideTitle = [
    hasTitle && isBlank(rows[0]!) && rows.slice(1),
    hasFooter && isBlank(rows.at(-1)!) && rows.slice(0, -1),
    hasTitle && height + 1 === width && [blank, ...rows],
    hasFooter && height + 1 === width && [...rows, blank],
  ].filter((board) => !!board);
  const doubt = textReason('ambiguous/margin');
  if (besideTitle.length > 0) return besideTitle.map((board) => ({ boards: [board], doubt }));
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
function layoutsOf(grid: TextGrid): Layout[] {
  const rows = grid.runs.flat();
  const filled = rows.filter((row) => !isBlank(row));
  const mark = emptyMarkOf(filled);
  // Where empty cells have a mark, blanks round the board are only padding.
  const isPadded =
    mark !== '' && filledIn(filled).some((cell) => cell.toLowerCase().startsWith(mark));
  const trimmed = (layout: Layout) =>
    isPadded ? { ...layout, boards: layout.boards.map(withoutPadding) } : layout;
  const whole = trimmed({ boards: [rows] });
  const words = withoutWords(grid);
  const isTitled = grid.gaps.some((gap) => gap.includes('') && gap.some(Boolean));
  if (isSquare(whole.boards[0]!) && !isTitled && words.length === 0) whole.rank = 'certain';
  return [
    whole,
    ...withoutSizeLine(rows),
    ...words,
    ...(isPadded ? [] : withOtherBlanks(rows, grid)),
    ...[...atGaps(grid), ...onOneSheet(rows)].map(trimmed),
  ];
}

/** Under a line that gives its size, a board may be followed by two grids of 0 and 1: its walls to the right, then below. */
function tableWithWalls(rows: TextRow[], { size }: Heading<unknown>): Table {
  const height = rows.length / 3;
  const flags = rows.slice(height).flatMap(({ cells }) => cells);
  if (
    !size?.isOnLine ||
    ![size.rows, size.cols].includes(height) ||
    !flags.every((flag) => /^[01]$/.test(flag))
  )
    return tableOf(rows);
  const table = tableOf(rows.slice(0, height));
  const cellCount = table.tokens.length;
  const walls = flags.flatMap((flag, index): Edge[] => {
    const other = cellTowards(table, index % cellCount, index < cellCount ? 'right' : 'down');
    return flag === '1' && other !== undefined ? [[index % cellCount, other]] : [];
  });
  return { ...table, walls };
}

/** Some lines can part two boards, but not lie inside one: a title that may be a row, or strokes that may be walls. */
function faultInside({ runs, inside }: TextGrid): Reason | undefined {
  const rows = runs.flat();
  const { separator, cells } = rows[0]!;
  const blanks = separator.repeat(cells.length - 1);
  const title = inside.find(
    ({ text }) => /[^ ]/.test(blanks) && text.endsWith(blanks) && /\p{L}/u.test(text),
  );
  if (title) return onLine(title.number, textReason('unread-line/row', { text: title.text }));
  const strokes = inside.filter(({ text }) => /^[-_=─━ ]+$/.test(text));
  const isRuled =
    strokes.length === rows.length - 1 && strokes.every(({ text }) => text === strokes[0]!.text);
  return strokes[0] && !isRuled
    ? onLine(strokes[0].number, textReason('ambiguous-walls/stroke'))
    : undefined;
}

/** Each way to read a grid. If there is none, it gives the fault of the layout that was most likely meant. */
export function readGrid<P>(
  grid: TextGrid,
  heading: Heading<P>,
  readers: Reader<P>[],
  wanted?: Reader<P>,
): TextReading<P>[] {
  const barred = grid.runs
    .flat()
    .find(({ separator, cells }) => separator === ' ' && cells.includes('|'));
  if (barred) throw refusedAt(barred.line, textReason('ambiguous-walls/bar'));
  requireEqualRows(grid.runs.flat());
  const attempts = layoutsOf(grid).map((layout) => {
    const { boards, titles = [] } = layout;
    if (boards.length > COMMON_LIMITS.textPuzzles)
      throw new Refused(textReason('too-long/puzzles', { limit: COMMON_LIMITS.textPuzzles }));
    const results = boards.map((rows, index) => {
      const own = index === 0 ? heading : headingOf(titles[index - 1] ?? [], readers, wanted);
      return orRefusal(() => ({ readings: readTable(tableWithWalls(rows, own), readers, own) }));
    });
    return {
      ...layout,
      read: results.filter((each) => each.ok),
      fault:
        results.find((each) => !each.ok)?.reason ??
        (boards.length === 1 ? faultInside(grid) : undefined),
    };
  });

  const sound = attempts.filter(({ fault }) => !fault);
  // A size in the heading has ruled out the layouts that do not fit it.
  const certain = sound.find(({ rank }) => rank === 'certain') ?? (heading.size && sound[0]);
  // If some pieces are puzzles by themselves, the grid was meant as several, and another piece is at fault.
  const broken = attempts.find(
    ({ fault, read, boards, titles }) =>
      fault &&
      titles &&
      read.length > 0 &&
      (sound.length > 0 ? boards.some(isSquare) : boards.every(({ length }) => length > 1)),
  );
  if (!certain && (broken || sound.every(({ rank }) => rank === 'unlikely')))
    throw new Refused((broken ?? attempts[0]!).fault!);

  const hasLikely = sound.some(({ rank }) => rank === 'likely');
  const doubt = sound.find((layout) => layout.doubt)?.doubt;
  return (certain ? [certain] : sound).flatMap(({ read, rank, wordLines }) =>
    joinReadings(read.map(({ readings }) => readings)).map((reading) => ({
      ...reading,
      wordLines,
      doubt: reading.doubt ?? doubt,
      isUnlikely: !certain && (hasLikely ? rank !== 'likely' : rank === 'unlikely'),
    })),
  );
}
