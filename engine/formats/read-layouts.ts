/** Reads each layout of a plain grid, and chooses among those that give puzzles. */
import { cellTowards } from '../core/geometry';
import { COMMON_LIMITS } from '../core/limits';
import type { Edge } from '../core/puzzle';
import { orRefusal, Refused, type Reason } from '../core/reason';
import { joinReadings, onLine, refusedAt, type TextReading } from './block';
import { headingOf, type Heading } from './heading';
import { readTable } from './infer';
import { isSquare, layoutsOf, type TextGrid } from './layouts';
import type { Reader } from './reader';
import { textReason } from './reasons';
import { tableOf, requireEqualRows, type Table, type TextRow } from './table';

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
  // A size in the heading has ruled out the layouts that do not fit it. But it cannot say whether a
  // spare blank row lies under the title or over the footer.
  const isShifted = sound.filter(({ isBesideTitle }) => isBesideTitle).length > 1;
  const certain =
    sound.find(({ rank }) => rank === 'certain') ?? (heading.size && !isShifted && sound[0]);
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
