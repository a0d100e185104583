import { stepFrom } from '../geometry';
import type { Edge } from '../puzzle';
import { Refused } from '../refused';
import { isLattice, readLattice } from './lattice';
import { splitNestedList, splitRows } from './rows';
import { commonLength, tableOf, type Table } from './table';

const SIZE_LINE = /^\s*(\d{1,3})(?:\s*[\s,;x×]\s*(\d{1,3}))?[\s,;]*$/i;

/** The ways in which some lines can be read as a grid: nearly always one. */
export function readTables(lines: string[], title: string): Table[] {
  if (isLattice(lines)) return [readLattice(lines, title)];
  if (/^[^\n]*[[{(]/.test(lines[0]!)) return [tableOf(splitNestedList(lines.join('\n')))];

  const size = SIZE_LINE.exec(lines[0]!);
  const rest = size && lines.length > 2 ? splitRows(lines.slice(1)) : [];
  if (!size || rest.length === 0) return [tableOf(splitRows(lines))];
  const [first, second] = [Number(size[1]), Number(size[2] ?? size[1])];
  const width = commonLength(rest);
  const couldBeRow = splitRows(lines).every((row) => row.length === width);
  const sized = sizedTable(rest, first, second);
  if (couldBeRow) return [...(sized ? [sized] : []), tableOf(splitRows(lines))];
  if (sized) return [sized];
  if (!size[2]) return [tableOf(splitRows(lines))];
  throw new Refused(
    'size-line',
    `The first row has 2 cells. If it is the size, ${first} by ${second}, the grid below it is ${rest.length} by ${width}.`,
  );
}

/** The size may be written either way round. Two more grids of 0 and 1 may give the walls. */
function sizedTable(rows: string[][], first: number, second: number): Table | undefined {
  const width = commonLength(rows);
  const height = width === second ? first : second;
  if (width !== first && width !== second) return undefined;
  if (rows.length === height) return { ...tableOf(rows), hasSizeLine: true };
  const flags = rows.slice(height).flat();
  if (rows.length !== 3 * height || flags.some((flag) => flag !== '0' && flag !== '1'))
    return undefined;

  const table = { ...tableOf(rows), rows: height };
  const cellCount = height * width;
  const walls = flags.flatMap((flag, index): Edge[] => {
    const other = stepFrom(table, index % cellCount, index < cellCount ? 'right' : 'down');
    return flag === '1' && other !== undefined ? [[index % cellCount, other]] : [];
  });
  return { ...table, tokens: table.tokens.slice(0, cellCount), walls };
}
