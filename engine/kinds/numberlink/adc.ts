import { Refused, refuseIf } from '../../core/reason';
import { validateSize } from '../../core/validate';
import { atLine, blockOf, refusedAt, type Block } from '../../formats/block';
import { tableOfPlaces } from '../../formats/coordinates';
import { textReason } from '../../formats/reasons';
import { spanOf, type Line, type Source } from '../../formats/source';
import type { Table } from '../../formats/table';
import { NUMBERLINK_SIZING } from './puzzle';
import { numberlinkReason } from './reasons';

/** Columns, rows and layers. */
const SIZE = /^SIZE +(\d+) ?X ?(\d+)(?: ?X ?(\d+))?$/i;
const COUNT = /^LINE_NUM +(\d+)$/i;
const END = String.raw`\( ?(\d+) ?, ?(\d+)(?: ?, ?\d+)? ?\)`;
const PAIR = new RegExp(String.raw`^LINE ?# ?(\d+) +${END}[ -]+${END}$`, 'i');

function tableOfProblem([sizeLine, countLine, ...pairs]: Line[]): Table {
  const [, across, down, layers = '1'] = SIZE.exec(sizeLine!.text.trim())!;
  if (Number(layers) !== 1)
    throw new Refused(numberlinkReason('variant/layers', { layers: Number(layers) }));
  const size = { rows: Number(down), cols: Number(across) };
  refuseIf(validateSize(NUMBERLINK_SIZING, size));
  const places = pairs.flatMap((line) => {
    const [, label, ...numbers] = PAIR.exec(line.text.trim()) ?? [];
    if (!label)
      throw refusedAt(line.number, textReason('coordinates/cut', { text: line.text.trim() }));
    return [0, 2].map((end) => ({
      label,
      line,
      col: Number(numbers[end]),
      row: Number(numbers[end + 1]),
    }));
  });
  const stated = Number(COUNT.exec(countLine!.text.trim())![1]);
  if (pairs.length !== stated)
    throw new Refused(numberlinkReason('cut-short/pairs', { stated, count: pairs.length }));
  return tableOfPlaces(size, places);
}

/** Problems of the Algorithm Design Contest: a size, a count of pairs, and a line for each pair. */
export function findAdc<P>(source: Source, fromTable: (table: Table) => P): Block<P>[] {
  if (!/LINE_NUM/i.test(source.text)) return [];
  const problems: Line[][] = [];
  for (const line of source.lines()) {
    const [text, open] = [line.text.trim(), problems.at(-1)];
    if (SIZE.test(text)) problems.push([line]);
    else if (open && (open.length === 1 ? COUNT.test(text) : /LINE ?#/i.test(text)))
      open.push(line);
  }
  return problems
    .filter(({ length }) => length > 1)
    .map((lines) => ({
      ...blockOf(
        spanOf(lines),
        atLine(lines[0]!.number, () => fromTable(tableOfProblem(lines))),
      ),
      parts: lines.map((line) => spanOf([line])),
    }));
}
