import { allCells, cellAt } from '../core/geometry';
import { Refused } from '../core/reason';
import { textReason } from './reasons';
import { sizeStatedIn } from './stated-size';
import type { Table } from './table';

const POINT = /[([] ?(\d{1,3}) ?, ?(\d{1,3}) ?[)\]]/g;
const LABEL = /^ *["']?(\w{1,3})["']? *[:=.)]/;
const ROW_FIRST = /\( ?(?:row|r|y) ?, ?(?:col|column|c|x) ?\)/i;
const COLUMN_FIRST = /\( ?(?:col|column|c|x) ?, ?(?:row|r|y) ?\)/i;
const FROM_ZERO = /\bfrom (?:0|zero)\b|\b(?:0|zero)[- ](?:based|indexed)/i;
const FROM_ONE = /\bfrom (?:1|one)\b|\b(?:1|one)[- ](?:based|indexed)/i;
const LARGEST_SIDE = 100;

const pointsIn = (textRow: string) =>
  [...textRow.matchAll(POINT)].map(([, a, b]) => [Number(a), Number(b)] as const);

/** Clues as a list of positions, a label to a row of text. Gives nothing if the text is not such a list. */
export function readCoordinates(text: string): { title: string; table: Table } | undefined {
  const hasPoint = (textRow: string) => textRow.search(POINT) !== -1;
  if (!hasPoint(text)) return undefined;
  const textRows = text.split('\n');
  const listed = textRows.filter(hasPoint);
  const title = textRows.filter((textRow) => !hasPoint(textRow)).join('\n');
  const isOrdered = ROW_FIRST.test(title) !== COLUMN_FIRST.test(title);
  const isLabelled = listed.every((textRow) => LABEL.test(textRow));
  if (!(isOrdered || (isLabelled && listed.length > 1)) || /wall/i.test(text)) return undefined;

  const size = sizeStatedIn(title);
  const hasZero = listed.some((textRow) => pointsIn(textRow).flat().includes(0));
  const base = FROM_ONE.test(title) ? 1 : FROM_ZERO.test(title) || hasZero ? 0 : undefined;
  const isSized =
    size &&
    (size.isOrdered || size.rows === size.cols) &&
    Math.max(size.rows, size.cols) <= LARGEST_SIDE;
  if (!isOrdered || !isSized || base === undefined)
    throw new Refused(textReason('coordinates/unclear'));
  const stray = textRows.find((textRow) => /[([] ?\d/.test(textRow.replace(POINT, '')));
  const opened = text.split('[').length - text.split(']').length;
  if (stray || opened > 0)
    throw new Refused(textReason('coordinates/cut', { text: (stray ?? listed.at(-1)!).trim() }));

  const places = listed.flatMap((textRow, index) =>
    pointsIn(textRow).map(([first, second]) => {
      const [row, col] = ROW_FIRST.test(title) ? [first, second] : [second, first];
      return {
        textRow,
        row: row - base,
        col: col - base,
        label: isLabelled ? LABEL.exec(textRow)![1]! : String(index + 1),
      };
    }),
  );
  return { title, table: tableOfPlaces(size, places) };
}

interface Place {
  label: string;
  row: number;
  col: number;
  /** Where it was written. */
  textRow: string;
}

export function tableOfPlaces(
  { rows, cols }: { rows: number; cols: number },
  places: Place[],
): Table {
  const tokens = allCells({ rows, cols }).map(() => '');
  for (const { label, row, col, textRow } of places) {
    const cell = cellAt({ rows, cols }, row, col);
    if (cell === undefined || tokens[cell])
      throw new Refused(textReason('coordinates/place', { text: textRow.trim() }));
    tokens[cell] = label;
  }
  return { rows, cols, tokens, walls: [] };
}
