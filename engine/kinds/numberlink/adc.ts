import { Refused, refuseIf } from '../../core/reason';
import { validateSize } from '../../core/validate';
import { tableOfPlaces } from '../../formats/coordinates';
import { textReason } from '../../formats/reasons';
import type { Table } from '../../formats/table';
import { NUMBERLINK_SIZING } from './puzzle';
import { numberlinkReason } from './reasons';

/** Columns, rows and layers. */
export const ADC_SIZE = /^ *SIZE +(\d+) ?X ?(\d+)(?: ?X ?(\d+))? *$/im;
const END = String.raw`\( ?(\d+) ?, ?(\d+)(?: ?, ?\d+)? ?\)`;
const PAIR = new RegExp(String.raw`^LINE ?# ?(\d+) +${END}[ -]+${END}$`, 'i');

/** A problem of the Algorithm Design Contest. Gives nothing if the text is not one. */
export function readAdc(text: string): Table | undefined {
  const [, across, down, layers = '1'] = ADC_SIZE.exec(text) ?? [];
  const [, stated] = /^ *LINE_NUM +(\d+) *$/im.exec(text) ?? [];
  if (!across || !stated) return undefined;
  if (Number(layers) !== 1)
    throw new Refused(numberlinkReason('variant/layers', { layers: Number(layers) }));
  const size = { rows: Number(down), cols: Number(across) };
  refuseIf(validateSize(NUMBERLINK_SIZING, size));
  const textRows = text
    .split('\n')
    .map((textRow) => textRow.trim())
    .filter((textRow) => /^LINE ?#/i.test(textRow));
  const places = textRows.flatMap((textRow) => {
    const [, label, ...numbers] = PAIR.exec(textRow) ?? [];
    if (!label) throw new Refused(textReason('coordinates/cut', { text: textRow }));
    return [0, 2].map((end) => ({
      label,
      textRow,
      col: Number(numbers[end]),
      row: Number(numbers[end + 1]),
    }));
  });
  if (textRows.length !== Number(stated))
    throw new Refused(
      numberlinkReason('cut-short/pairs', { stated: Number(stated), count: textRows.length }),
    );
  return tableOfPlaces(size, places);
}
