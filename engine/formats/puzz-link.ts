import { allCells } from '../core/geometry';
import type { Size } from '../core/puzzle';
import { Refused, refuseIf } from '../core/reason';
import { validateSize } from '../core/validate';
import type { Reader } from './reader';
import { textReason } from './reasons';

/** After any host: options, the type, variant flags, then columns, rows and the body. */
const LINK =
  /(?:\?|^\s*)(?:\w+=[^&\s]*&)*([a-z]+)(?:_edit|_play)?\/((?:v:[^/\s]*\/)?(?:[a-z]+\/)?)(\d+)\/(\d+)(?:\/([\w.+%-]*))?/m;

export function readPuzzLink<P>(text: string, readers: Reader<P>[]): P | undefined {
  const [, type = '', flags, across, down, body = ''] = LINK.exec(text) ?? [];
  if (!type) return undefined;
  const reader = readers.find(({ link }) => link?.types.includes(type));
  if (!reader?.link) {
    const names = readers.filter(({ link }) => link).map(({ name }) => name);
    throw new Refused(textReason('unknown-kind', { type, names }));
  }
  if (flags) throw new Refused(textReason('variant', { flags }));
  const size = { rows: Number(down), cols: Number(across) };
  refuseIf(validateSize(reader, size));
  const tokens = reader.link.tokensOf(body, size.rows * size.cols);
  // As on the site, a short body leaves the rest empty, and anything after the last cell is ignored.
  return reader.fromTable({
    ...size,
    walls: [],
    tokens: allCells(size).map((cell) => tokens[cell] ?? ''),
  });
}

export const linkTo = (type: string, { rows, cols }: Size, body: string) =>
  `https://puzz.link/p?${type}/${cols}/${rows}/${body}`;
