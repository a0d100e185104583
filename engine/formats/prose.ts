import { Refused } from '../core/reason';
import { textReason } from './reasons';
import { commonLength, isEmptyToken } from './table';

const DATE = /^\W*(\d{4}-\d\d-\d\d|\d{1,2}[/.]\d{1,2}[/.]\d{4})\W*$/;

const COMMENT = /^ *(#|\/\/)( |$)/;

const OTHER_RULES =
  /\b(with (bridges|warps|portals)|diagonal( moves?|s)( \w+)? allowed|(may|can) (cross|move diagonally)|wraps? a?round|toroidal|hexagonal)\b/i;
const DENIAL = /\b(no|not|never|nor|without)\b/i;

/** Other rules that some prose around a puzzle names, unless it names them only to deny them. */
export const otherRulesIn = (text: string) =>
  OTHER_RULES.test(text)
    ? text
        .split(/[\n.]/)
        .flatMap((sentence) =>
          DENIAL.test(sentence) ? [] : (OTHER_RULES.exec(sentence)?.[0] ?? []),
        )[0]
    : undefined;

const tokensOf = (textRow: string): string[] => textRow.match(/[^\s,;|"'[\]()]+/g) ?? [];

function holdsEveryCell(textRow: string, above = ''): boolean {
  const [, first, second] = /^ *(\d+)[ x×](\d+) *$/.exec(above) ?? [];
  return !/ /.test(textRow.trim()) && textRow.trim().length === Number(first) * Number(second);
}

/** Parts a grid from the title above it and any sign-off below it. */
export function splitOffProse(
  text: string,
  namesKind: (text: string) => boolean,
): { title: string; body: string[] } {
  const textRows = text.split('\n');
  const unmarked = textRows.filter((textRow) => textRow.trim() && !COMMENT.test(textRow));
  const packed = unmarked
    .map((textRow) => textRow.trim())
    .filter((textRow) => /^\S+$/.test(textRow) && !/[,;|]/.test(textRow));
  const isPackedGrid = packed.length > 1 && packed.length * 2 >= unmarked.length;
  const packedWidth = isPackedGrid ? commonLength(packed) : undefined;
  let width: number | undefined;

  function isProse(textRow: string): boolean {
    if (COMMENT.test(textRow) || /^ *\[end\] *$/.test(textRow) || DATE.test(textRow)) return true;
    if (/[[{]/.test(textRow)) return false;
    if (namesKind(textRow)) return true;
    if (!/\p{L}{2}|#\d/u.test(textRow)) return false;
    const tokens = tokensOf(textRow);
    const words = tokens.filter((token) => /\p{L}{2}|^#\d/u.test(token) && !isEmptyToken(token));
    // A row of a letter grid looks like one word, and a row with a typo like a few.
    if (packedWidth && tokens.length === 1)
      return tokens[0]!.length !== packedWidth && /^\p{Lu}?\p{Ll}{3,}\W?$/u.test(tokens[0]!);
    width ??= commonLength(unmarked.map(tokensOf).filter((each) => each.length > 0));
    return words.length > 0 && (tokens.length !== width || words.length * 2 >= tokens.length);
  }

  // A row of tabs is a spreadsheet's row of empty cells, so only spaces count as blank.
  const isGrid = textRows.map(
    (textRow, index) =>
      !/^ *$/.test(textRow) && (holdsEveryCell(textRow, textRows[index - 1]) || !isProse(textRow)),
  );
  const [first, last] = [isGrid.indexOf(true), isGrid.lastIndexOf(true)];
  if (first === -1) throw new Refused(textReason('no-grid'));
  const [above, below] = [textRows.slice(0, first), textRows.slice(last + 1)];
  const unread =
    above.find((textRow) => /wall/i.test(textRow) && /\d/.test(textRow)) ??
    below.find((textRow) => /wall|\d/i.test(textRow));
  if (unread) throw new Refused(textReason('unread-line', { text: unread.trim() }));
  return { title: above.join('\n').trim(), body: textRows.slice(first, last + 1) };
}
