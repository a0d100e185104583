import { toAsciiDigits } from '../core/digits';
import { COMMON_LIMITS } from '../core/limits';
import { Refused } from '../core/reason';
import { textReason } from './reasons';

/** Stands in for each character of a block that a format has taken. */
export const TAKEN = '\0';

export interface Line {
  /** Counted from 1, as in an editor. */
  number: number;
  /** Its place in `Source.text`. */
  start: number;
  text: string;
}

/** Characters from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** Undoes what chat apps, word processors and spreadsheets do to characters. */
const normalise = (line: string) =>
  // The compatibility form turns full-width characters and no-break spaces into plain ones.
  toAsciiDigits(line.normalize('NFKC'))
    .replace(/[\p{Cf}\p{Variation_Selector}\u20e3]|[^\P{Cc}\t]/gu, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    // A link that is inside another, or that an app has made safe, has its punctuation encoded.
    .replace(/(?:https?(?::|%3A)|pzprv3)\S*/gi, (link) =>
      link.replace(/%(?:2[36BF]|3[ADF])/gi, decodeURIComponent),
    )
    .replace(/^ *(?:```|~~~)[\w-]* *$|```/g, '');

const TIME = String.raw`\d\d?:\d\d`;
const DATE = String.raw`\d{1,4}[/.-]\d\d?[/.-]\d{1,4}`;
/** When and from whom, as chat programs write it before a message. */
const STAMP = new RegExp(
  String.raw`^ *(?:\[[^\]]{0,14}${TIME}[^\]]{0,20}\]|(?:${DATE},? )?${TIME}(?::\d\d)?(?: [AP]M)?(?: -)?) (?:<[^>]{1,40}>|[^:]{1,40}:)(?: |$)`,
  'i',
);
const SPEAKER = /^(?:<[^>]{1,40}>|\p{L}[\p{L}\d _.'-]{1,30}:)(?: |$)/u;
/** A mail quotation's marker, or a comment's. */
const MARKER = /^ *(?:>(?: ?>)*|\/\/[/!]?|#+(?= |$)) ?/;
const BLOCK_COMMENT = /^ *(?:\/\*+|\*+\/|\*(?= |$)) ?/;

/** A prefix counts only where the next line or the last has it too. Alone, it may be a cell or a label. */
function repeatedPrefixes(lines: string[], pattern: RegExp): string[] {
  const prefixes = lines.map((line) => pattern.exec(line)?.[0] ?? '');
  return prefixes.map((prefix, index) =>
    [index - 1, index + 1].some((other) => prefixes[other]?.trim() === prefix.trim()) ? prefix : '',
  );
}

/** Takes off the markers of comments and quotations, and backticks round the whole text. */
function unwrap(lines: string[]): string[] {
  const markers = repeatedPrefixes(lines, MARKER);
  let isInComment = false;
  const text = lines
    .map((whole, index) => {
      const line = whole.slice(markers[index]!.length);
      isInComment ||= /^ *\/\*/.test(line);
      if (!isInComment) return line;
      isInComment = !line.includes('*/');
      return line.replace(BLOCK_COMMENT, '').replace('*/', '');
    })
    .join('\n');
  return (/^\s*`[^`]*`\s*$/.test(text) ? text.replaceAll('`', '') : text).split('\n');
}

/** A text that is being read. Each format takes its blocks out of it in turn, and the rest is prose. */
export class Source {
  /** Normalised, with `TAKEN` in place of what has been taken. Lines keep their numbers and places. */
  text: string;
  /** By line, from 0: as it was given. */
  readonly originals: string[];
  /** By line, from 0: the time and name that a chat program put before it, if any. */
  readonly speakers: string[];
  private readonly starts = [0];

  constructor(given: string) {
    if (typeof given !== 'string') throw new Refused(textReason('empty'));
    const { textLength, textLines } = COMMON_LIMITS;
    if (given.length > textLength) throw new Refused(textReason('too-long', { limit: textLength }));
    this.originals = given.split(/\r\n|[\n\r\u2028\u2029]/);
    if (this.originals.length > textLines)
      throw new Refused(textReason('too-long/lines', { limit: textLines }));

    // Autocorrect makes a long dash of two hyphens. A hyphen beside one shows that it has done so.
    const dash = /-—|—\w?-|-\w—/.test(given) ? '--' : '-';
    const quoted = unwrap(this.originals.map((line) => normalise(line.replaceAll('—', dash))));
    const names = repeatedPrefixes(quoted, SPEAKER);
    this.speakers = quoted.map((line, index) => STAMP.exec(line)?.[0] ?? names[index]!);
    const lines = quoted.map((line, index) => line.slice(this.speakers[index]!.length));
    for (const line of lines.slice(0, -1)) this.starts.push(this.starts.at(-1)! + line.length + 1);
    this.text = lines.join('\n');
    if (!this.text.trim()) throw new Refused(textReason('empty'));
  }

  lines = (): Line[] =>
    this.text
      .split('\n')
      .map((text, index) => ({ number: index + 1, start: this.starts[index]!, text }));

  /** The number of the line that a place is on. */
  lineAt(place: number): number {
    let [low, high] = [0, this.starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.starts[middle]! <= place) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  take(spans: Span[]) {
    if (spans.length === 0) return;
    const characters = this.text.split('');
    for (const { start, end } of spans)
      for (let place = start; place < end; place++)
        if (characters[place] !== '\n') characters[place] = TAKEN;
    this.text = characters.join('');
  }
}

export const endOf = ({ start, text }: Line) => start + text.length;

export const spanOf = (lines: Line[]): Span => ({
  start: lines[0]!.start,
  end: endOf(lines.at(-1)!),
});

export const spanOfMatch = ({ 0: text, index }: RegExpExecArray): Span => ({
  start: index,
  end: index + text.length,
});

/** A line of tabs is a spreadsheet's row of empty cells, so only spaces count as blank. */
export const isBlankLine = ({ text }: Line) => /^ *$/.test(text);

/** The longest link or code fits on this many lines of a mail. */
const MOST_TAILS = 400;

/**
 * A mail program may wrap a long word. This gives the word with the lines after it that make it
 * whole, and where those end, if any do.
 */
export function unwrapWord(
  source: Source,
  word: string,
  end: number,
  isWhole: (word: string) => boolean,
) {
  const tail = / *\n[> ]*([\w.+%-]+)(?=[ >)]*(?:\n|$))/y;
  tail.lastIndex = end;
  for (let count = 0, match; count < MOST_TAILS && (match = tail.exec(source.text)); count++)
    if (isWhole((word += match[1]))) return { word, end: tail.lastIndex };
  return undefined;
}
