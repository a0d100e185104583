import { allCells, cellAt } from '../core/geometry';
import { Refused } from '../core/reason';
import { refusedAt, type Block } from './block';
import { sizeStatedIn } from './heading';
import { readTable } from './infer';
import type { Reader } from './reader';
import { textReason } from './reasons';
import { spanOf, type Line, type Source } from './source';
import type { Table } from './table';

const POINT = /[([] ?(\d{1,3}) ?, ?(\d{1,3}) ?[)\]]/g;
const LABEL = /^[ {]*["']?(\w{1,3})["']? *[:=.)]/;
const ROW_FIRST = /\( ?(?:row|r|y) ?, ?(?:col|column|c|x) ?\)/i;
const COLUMN_FIRST = /\( ?(?:col|column|c|x) ?, ?(?:row|r|y) ?\)/i;
const FIRST_CELL = /\b(?:first cell|top[- ]left(?: \w+)?) is \(([01]), ?\1\)/i;
const BASE = /\bfrom (0|zero|1|one)\b(?! of)|\b(0|zero|1|one)[- ](?:based|indexed)/i;
const ABOUT_LIST = /\b(?:count|number|start|index|based|row|col|x|y|coordinate)|^\W*from \w+\W*$/i;
const LARGEST_SIDE = 100;

const pointsIn = (text: string) =>
  [...text.replace(FIRST_CELL, '').matchAll(POINT)].map(
    ([, a, b]) => [Number(a), Number(b)] as const,
  );

/** What a line of the list has besides its label, its points and the words that may join those. */
const restOf = (text: string) =>
  text
    .replace(/^ *\w{4,20} ?=/, '')
    .replace(LABEL, '')
    .replace(POINT, '')
    .replace(/\b(?:to|and)\b|(?:#|\/\/) ?\p{L}.*/gu, '');

function placesIn(listed: Line[], title: string): Place[] {
  // Words such as “from one of my friends” say nothing, so only the lines about the list are heard.
  const about = title
    .split('\n')
    .filter((line) => ABOUT_LIST.test(line) || sizeStatedIn(line))
    .join('\n');
  const stated = (FIRST_CELL.exec(title) ?? BASE.exec(about))?.slice(1).join('');
  const hasZero = listed.some(({ text }) => pointsIn(text).flat().includes(0));
  if (!stated && !hasZero) throw new Refused(textReason('coordinates/unclear'));
  const base = Number(/1|one/i.test(stated ?? ''));
  const [isRowFirst, isLabelled] = [
    ROW_FIRST.test(title),
    listed.some(({ text }) => LABEL.test(text)),
  ];
  return listed.flatMap((line, index) => {
    if (/[\p{L}\d]/u.test(restOf(line.text)) || LABEL.test(line.text) !== isLabelled)
      throw refusedAt(line.number, textReason('coordinates/cut', { text: line.text.trim() }));
    const label = LABEL.exec(line.text)?.[1] ?? String(index + 1);
    return pointsIn(line.text).map((point) => {
      const [row, col] = isRowFirst ? point : point.toReversed();
      return { line, label, row: row! - base, col: col! - base };
    });
  });
}

/** Clues as a list of positions, a label to a line. The other lines must say how to read them. */
export function findCoordinates<P>(source: Source, readers: Reader<P>[]): Block<P>[] {
  const lines = source.lines();
  const listed = lines.filter(({ text }) => pointsIn(text).length > 0);
  const own = new Set(listed);
  const others = listed.length > 0 ? lines.filter((line) => !own.has(line)) : [];
  const title = others.map(({ text }) => text).join('\n');
  const isOrdered = ROW_FIRST.test(title) !== COLUMN_FIRST.test(title);
  const isList = isOrdered || (listed.length > 1 && listed.every(({ text }) => LABEL.test(text)));
  if (!isList || /\bwalls?\b/i.test(source.text)) return [];

  const stray = others.find(({ text }) => /[([] ?\d/.test(text.replace(FIRST_CELL, '')));
  const isOpen = source.text.split('[').length > source.text.split(']').length;
  const cut = stray ?? (isOpen ? listed.at(-1) : undefined);
  if (cut) throw refusedAt(cut.number, textReason('coordinates/cut', { text: cut.text.trim() }));
  const size = sizeStatedIn(title);
  if (
    !isOrdered ||
    !size ||
    !(size.isOrdered || size.rows === size.cols) ||
    Math.max(size.rows, size.cols) > LARGEST_SIDE
  )
    throw refusedAt(listed[0]!.number, textReason('coordinates/unclear'));
  return [
    {
      ...spanOf(listed),
      parts: listed.map((line) => spanOf([line])),
      read: (heading) => readTable(tableOfPlaces(size, placesIn(listed, title)), readers, heading),
    },
  ];
}

interface Place {
  label: string;
  row: number;
  col: number;
  /** Where it was written. */
  line: Line;
}

export function tableOfPlaces(
  { rows, cols }: { rows: number; cols: number },
  places: Place[],
): Table {
  const tokens = allCells({ rows, cols }).map(() => '');
  for (const { label, row, col, line } of places) {
    const cell = cellAt({ rows, cols }, row, col);
    if (cell === undefined || tokens[cell])
      throw refusedAt(line.number, textReason('coordinates/place', { text: line.text.trim() }));
    tokens[cell] = label;
  }
  return { rows, cols, tokens, walls: [] };
}
