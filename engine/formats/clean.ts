import { toAsciiDigits } from '../core/digits';
import { COMMON_LIMITS } from '../core/limits';
import { Refused } from '../core/reason';
import { textReason } from './reasons';

/** Undoes what chat apps, word processors and spreadsheets do to pasted text. */
export function clean(text: string): string {
  if (typeof text !== 'string') throw new Refused(textReason('empty'));
  if (text.length > COMMON_LIMITS.textLength)
    throw new Refused(textReason('too-long', { limit: COMMON_LIMITS.textLength }));
  requireShallow(text);
  // The compatibility form turns full-width characters and no-break spaces into plain ones.
  const plain = toAsciiDigits(text.normalize('NFKC'))
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'");
  // Runs of blank lines mean no more than one, and would slow every pattern that looks past a line's end.
  const unfenced = plain
    .split('\n')
    .filter((textRow) => !/^ *(```|~~~)[\w-]* *$/.test(textRow))
    .join('\n')
    .replace(/\n(?: *\n)+/g, '\n\n');
  if (!/[^\s`]/.test(unfenced)) throw new Refused(textReason('empty'));
  return unfenced;
}

function requireShallow(text: string) {
  let depth = 0;
  for (const bracket of text.replace(/[^[\]{}()]+/g, '')) {
    depth = '[{('.includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
    if (depth > COMMON_LIMITS.textNesting)
      throw new Refused(textReason('too-deep', { limit: COMMON_LIMITS.textNesting }));
  }
}
