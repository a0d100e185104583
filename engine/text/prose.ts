import type { KindName } from '../puzzle';
import { Refused } from '../refused';
import { commonLength, isEmptyToken, quote } from './table';

const DATE = /^\W*(\d{4}-\d\d-\d\d|\d{1,2}[/.]\d{1,2}[/.]\d{4})\W*$/;

const KIND_NAMES: [KindName, RegExp][] = [
  ['zip', /\bzip\b/i],
  ['numberlink', /\b(numberlink|arukone)\b/i],
  ['pearl', /\b(pearl|masyu)\b/i],
];

/** The kind that a title names, if it names just one. */
export function kindNamedIn(title: string): KindName | undefined {
  const named = KIND_NAMES.filter(([, name]) => name.test(title));
  return named.length === 1 ? named[0]![0] : undefined;
}

const tokensOf = (line: string) => line.split(/[\s,;|"'[\]()]+/).filter(Boolean);

/** Parts a grid from the title above it and any sign-off below it. */
export function splitOffProse(text: string): { title: string; body: string[] } {
  const lines = text.split('\n');
  const packed = lines
    .map((line) => line.trim())
    .filter((line) => /^\S+$/.test(line) && !/[,;|]/.test(line));
  const isPackedGrid =
    packed.length > 1 && packed.length * 2 >= lines.filter((line) => line.trim()).length;
  const packedWidth = isPackedGrid ? commonLength(packed) : undefined;
  const width = commonLength(lines.map(tokensOf).filter((tokens) => tokens.length > 0));

  function isProse(line: string): boolean {
    const tokens = tokensOf(line);
    if (/^ *(#|\/\/)( |$)/.test(line) || /^ *\[end\] *$/.test(line) || DATE.test(line)) return true;
    if (/[[{]/.test(line)) return false;
    if (kindNamedIn(line)) return true;
    const words = tokens.filter((token) => /\p{L}{2}|^#\d/u.test(token) && !isEmptyToken(token));
    // A row of a letter grid looks like one word, and a row with a typo like a few.
    if (packedWidth && tokens.length === 1)
      return tokens[0]!.length !== packedWidth && /^\p{Lu}?\p{Ll}{3,}\W?$/u.test(tokens[0]!);
    return words.length > 0 && (tokens.length !== width || words.length * 2 >= tokens.length);
  }

  // A line of tabs is a spreadsheet's row of empty cells, so only spaces count as blank.
  const isGrid = lines.map((line) => !/^ *$/.test(line) && !isProse(line));
  const [first, last] = [isGrid.indexOf(true), isGrid.lastIndexOf(true)];
  if (first === -1) throw new Refused('no-grid', 'No grid was found in the text.');
  const [above, below] = [lines.slice(0, first), lines.slice(last + 1)];
  const unread =
    above.find((line) => /wall.*\d|\d.*wall/i.test(line)) ??
    below.find((line) => /wall|\d/i.test(line));
  if (unread) throw unreadLine(unread);
  return { title: above.join('\n').trim(), body: lines.slice(first, last + 1) };
}

const unreadLine = (line: string) =>
  new Refused(
    'unread-line',
    `The line ${quote(line.trim())} is not part of the grid. Remove it, and add any walls in the editor.`,
  );
