import type { Size } from '../core/puzzle';
import { Refused } from '../core/reason';
import { textReason } from './reasons';
import type { Table } from './table';

/** A size such as 6x7 does not say which number counts the rows. */
export type StatedSize = Size & { isOrdered: boolean };

export function sizeStatedIn(title: string): StatedSize | undefined {
  if (!/\d/.test(title)) return undefined;
  const named = (word: string) =>
    new RegExp(`\\b(\\d{1,3}) ${word}\\b|\\b${word} ?[=:] ?(\\d{1,3})\\b`, 'i').exec(title);
  const [rows, cols] = [named('rows'), named('col(?:umn)?s')].map(
    (match) => match?.[1] ?? match?.[2],
  );
  const [, first = rows, second = cols] =
    /\brows, ?col(?:umn)?s ?= ?(\d{1,3}), ?(\d{1,3})/i.exec(title) ?? [];
  if (first && second) return { rows: Number(first), cols: Number(second), isOrdered: true };
  const [, across, down] = /\b(\d{1,2}) ?(?:x|×|by) ?(\d{1,2})\b/i.exec(title) ?? [];
  return across ? { rows: Number(down), cols: Number(across), isOrdered: false } : undefined;
}

const fits = ({ rows, cols }: Size, stated: StatedSize) =>
  (rows === stated.rows && cols === stated.cols) ||
  (!stated.isOrdered && rows === stated.cols && cols === stated.rows);

/**
 * The readings of a grid that agree with its title. With no size there, a grid whose blank rows may be
 * mere layout is taken only if just one reading of it is square. A blank margin is part of the board, but
 * `isWary` adds the readings without it.
 */
export function ofStatedSize(
  tables: Table[],
  stated: StatedSize | undefined,
  isWary: boolean,
): Table[] {
  const [first] = tables as [Table];
  const { withoutBlanks = [], withoutMargin = [] } = first;
  const readings = [...tables, ...withoutBlanks];
  if (stated) {
    const fitting = [readings, withoutMargin]
      .map((some) => some.filter((table) => fits(table, stated)))
      .find((some) => some.length > 0);
    if (fitting) return fitting;
    const given = stated.isOrdered ? [stated.rows, stated.cols] : [stated.cols, stated.rows];
    throw new Refused(textReason('size-line/title', { given, rows: first.rows, cols: first.cols }));
  }
  if (withoutBlanks.length === 0)
    return isWary && withoutMargin.length > 0 ? [...withoutMargin, first] : tables;
  const square = readings.filter(({ rows, cols }) => rows === cols);
  if (square.length === 1) return square;
  const doubt = textReason('ambiguous/blank', {
    rows: first.rows,
    fewer: readings.at(-1)!.rows,
    cols: first.cols,
  });
  return [{ ...first, doubt }, ...withoutBlanks];
}
