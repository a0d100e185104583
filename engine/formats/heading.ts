import type { Size } from '../core/puzzle';
import type { Reader } from './reader';

/** A size such as 6x7 does not say which number counts the rows. */
interface StatedSize extends Size {
  isOrdered: boolean;
  /** Whether it is bare numbers on a line of their own, as in janko-style files. */
  isOnLine?: boolean;
}

/** What the words above a block say about it. */
export interface Heading<P> {
  text: string;
  /** The kind that a title names, or that the caller asked for. */
  reader?: Reader<P>;
  /** The kind that other words name. They may be about something else, as “Thanks, Pearl!” is. */
  mentioned?: Reader<P>;
  /** The kinds whose variant they state. */
  variants: Reader<P>[];
  size?: StatedSize;
  /** Whether they have the title that `formatPuzzle` writes. */
  isOwn: boolean;
}

const ROWS = /\b(\d{1,3}) rows\b|\brows ?[=:] ?(\d{1,3})\b/i;
const COLS = /\b(\d{1,3}) col(?:umn)?s\b|\bcol(?:umn)?s ?[=:] ?(\d{1,3})\b/i;
const BOTH = /\brows, ?col(?:umn)?s ?= ?(\d{1,3}), ?(\d{1,3})/i;
const ACROSS_BY_DOWN = /\b(\d{1,2}) ?(?:x|×|by) ?(\d{1,2})\b/i;

export function sizeStatedIn(text: string): StatedSize | undefined {
  const [rows, cols] =
    BOTH.exec(text)?.slice(1) ?? [ROWS, COLS].map((word) => word.exec(text)?.slice(1).join(''));
  if (rows && cols) return { rows: Number(rows), cols: Number(cols), isOrdered: true };
  const [, across, down] = ACROSS_BY_DOWN.exec(text) ?? [];
  return across ? { rows: Number(down), cols: Number(across), isOrdered: false } : undefined;
}

/** One number for a square, or two. After several tabs, they are a sheet's row. */
export function sizeOnLine(line: string): number[] | undefined {
  if (line.startsWith('\t\t')) return undefined;
  const [, first, second] =
    /^(\d{1,3})(?:(?: {1,9}| ?[\t,;] ?)(\d{1,3}))?[\s,;]*$/.exec(line.trim()) ?? [];
  return first ? [first, second ?? []].flat().map(Number) : undefined;
}

export const withoutSize = (text: string) =>
  [BOTH, ROWS, COLS, ACROSS_BY_DOWN].reduce((rest, pattern) => rest.replace(pattern, ' '), text);

export const fits = ({ rows, cols }: Size, stated: StatedSize) =>
  (rows === stated.rows && cols === stated.cols) ||
  (!stated.isOrdered && rows === stated.cols && cols === stated.rows);

/** The title that `formatPuzzle` writes, if a line has one. */
export function ownTitleIn<P>(line: string, readers: Reader<P>[]): string | undefined {
  const [title, name] = /\b([A-Z][a-z]{1,20}), \d+ rows by \d+ columns/.exec(line) ?? [];
  return readers.some((reader) => reader.name === name) ? title : undefined;
}

/** Whether a line gives a kind, a size or both, and nothing else. */
export const isBareTitle = <P>(line: string, readers: Reader<P>[]) =>
  /^[\s,;:#*"-]*(?:(?:by|and)\s*)?$/i.test(
    readers.reduce((rest, { title }) => rest.replace(title, ' '), withoutSize(line)),
  ) && /\w/.test(line);

/** Whether a line names a kind's variant, with nothing else but its rule, the kind or the size. */
export function statesVariant<P>(line: string, { title, variant }: Reader<P>): boolean {
  if (!variant || line.length > 200) return false;
  const words = /\w(?:.*\w)?\??/.exec(withoutSize(line).replace(title, ' '))?.[0].toLowerCase();
  return ['', ': yes', ': true', `: ${variant.rule}`].some(
    (ending) => words === (variant.name + ending).toLowerCase(),
  );
}

/** Where there is a title, other lines have no say, as they may speak of other puzzles. */
export function headingOf<P>(
  lines: string[],
  readers: Reader<P>[],
  wanted?: Reader<P>,
): Heading<P> {
  const own = lines.map((line) => ownTitleIn(line, readers)).findLast(Boolean);
  const text = lines.join('\n');
  const title = own ?? lines.filter((line) => isBareTitle(line, readers)).join('\n');
  // A lone number is a size only just above the board.
  const [rows, cols = rows] =
    lines
      .map(sizeOnLine)
      .findLast((size, index) => size?.[0] && (size.length > 1 || index === lines.length - 1)) ??
    [];
  const namedIn = (words: string) => {
    const named = readers.filter((reader) => reader.title.test(words));
    return named.length === 1 ? named[0] : undefined;
  };
  return {
    text,
    reader: wanted ?? namedIn(title),
    mentioned: namedIn(text),
    variants: readers.filter((reader) => lines.some((line) => statesVariant(line, reader))),
    size:
      rows && cols && !own
        ? { rows, cols, isOrdered: false, isOnLine: true }
        : (sizeStatedIn(title) ?? sizeStatedIn(text)),
    isOwn: !!own,
  };
}

const OTHER_RULES =
  /\b(with (bridges|warps|portals)|diagonal( moves?|s)( \w+)? allowed|(may|can) (cross|move diagonally)|wraps? a?round|toroidal|hexagonal)\b/i;
const DENIAL = /\b(no|not|never|nor|without)\b/i;

/** Other rules that a line names, unless it names them only to deny them. */
export const otherRulesIn = (line: string) =>
  OTHER_RULES.test(line)
    ? line
        .split('.')
        .flatMap((sentence) =>
          DENIAL.test(sentence) ? [] : (OTHER_RULES.exec(sentence)?.[0] ?? []),
        )[0]
    : undefined;
