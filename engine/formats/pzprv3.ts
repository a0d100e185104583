import { Refused, refuseIf } from '../core/reason';
import { validateSize } from '../core/validate';
import { linkReaderFor } from './puzz-link';
import type { Reader } from './reader';
import { textReason } from './reasons';
import { tableOf } from './table';

/** A file saved by puzz.link's player, or a link that holds one. The player's own drawing is left behind. */
export function readPzprv3<P>(text: string, readers: Reader<P>[]): P | undefined {
  const start = text.search(/\bpzprv3(\.\d+)?[ \t]*(\n|\/|%2F)/i);
  if (start === -1) return undefined;
  const [, type = '', ...rest] = text
    .slice(start)
    .replace(/%20|\+/g, ' ')
    .split(/\n|\/|%2F/i)
    .map((textRow) => textRow.trim())
    .filter(Boolean);
  const reader = linkReaderFor(type, readers);
  const flags = rest.find((textRow) => /^(v:.*|[a-z])$/.test(textRow));
  if (flags) throw new Refused(textReason('variant', { flags }));
  if (!/^\d+ \d+$/.test(`${rest[0]} ${rest[1]}`)) throw new Refused(textReason('cut-short/size'));
  const size = { rows: Number(rest[0]), cols: Number(rest[1]) };
  refuseIf(validateSize(reader, size));
  const rows = rest.slice(2, 2 + size.rows).map((textRow) => textRow.split(/ +/));
  // The drawing's rows are a cell shorter, so a missing row of clues shows as a ragged one.
  if (rows.length < size.rows || rows.some((row) => row.length !== size.cols))
    throw new Refused(textReason('cut-short/file', size));
  if (rows.flat().includes('-')) throw new Refused(textReason('unknown-cell/question-mark'));
  return reader.fromTable(tableOf(rows));
}
