import { Refused, refuseIf } from '../core/reason';
import { validateSize } from '../core/validate';
import { atLine, blockOf, type Block } from './block';
import { withVariantOf, type Reader } from './reader';
import { textReason } from './reasons';
import { unwrapWord, type Source } from './source';

/** Any host, then options, the type, variant flags, columns, rows and the body. */
const LINK =
  /(?<![^\s\0([<"'`,;|*])(?<host>[^\s\0([<"'`,;|*?]{0,200}\?(?:[^\s?]{0,200}\?)?)?(?<options>(?:\w{1,20}=[^&\s]{0,40}&){0,9})(?<type>[a-z][a-z\d_-]{0,30}?)(?:_edit|_play)?\/(?<flags>(?:v:[^/\s]{0,40}\/)?(?:[a-z]{1,9}\/)?)(?<cols>\d+)\/(?<rows>\d+)(?:\/(?<body>[\w.+%-]*))?/g;

/** The reader of a type of puzzle, as puzz.link names it. */
export function linkReaderFor<P>(type: string, readers: Reader<P>[]) {
  const reader = readers.find(({ link }) => link?.types.includes(type));
  if (reader?.link) return { ...reader, link: reader.link };
  const names = readers.filter(({ link }) => link).map(({ name }) => name);
  throw new Refused(textReason('unknown-kind', { type, names }));
}

/** Refuses other rules, unless they are the kind's own variant. Gives whether they are. */
export function isVariantBy<P>(flags: string, type: string, reader: Reader<P>): boolean {
  if (!flags) return false;
  if (reader.link?.variantFlags?.[type]?.includes(flags)) return true;
  throw new Refused(textReason('variant', { flags }));
}

function readLink<P>(source: Source, match: RegExpExecArray, readers: Reader<P>[]): Block<P> {
  const { options = '', type = '', flags = '', cols, rows, body = '' } = match.groups!;
  const reader = linkReaderFor(type, readers);
  const { link, variant } = reader;
  const isFlagged = isVariantBy(
    /\bvariant=(?!false)\w+/.exec(options)?.[0] ?? flags.replace(/\/$/, ''),
    type,
    reader,
  );
  const size = { rows: Number(rows), cols: Number(cols) };
  refuseIf(validateSize(reader, size));
  const cellCount = size.rows * size.cols;

  let end = match.index + match[0].length;
  let read = link.read(body, cellCount);
  const isOnOneLine = read.tokens.length >= cellCount;
  if (!isOnOneLine) {
    // What follows on the next lines counts only if it ends the board exactly.
    const whole = unwrapWord(source, body, end, (longer) => {
      const { tokens, length } = link.read(longer, cellCount);
      return (
        tokens.length >= cellCount &&
        length === longer.length &&
        link.endsAtLastCell(tokens, cellCount)
      );
    });
    const stray = body[read.length];
    if (!whole)
      throw new Refused(
        stray
          ? link.refuse(stray)
          : textReason('cut-short/link', { count: read.tokens.length, cellCount }),
      );
    [read, end] = [link.read(whole.word, cellCount), whole.end];
  } else end -= body.length - read.length;

  // As on the site, anything after the last cell is no part of the board.
  const fragment =
    variant && new RegExp(`^#${variant.key}(?![\\w=])`).exec(source.text.slice(end, end + 40))?.[0];
  const puzzle = reader.fromTable({ ...size, walls: [], tokens: read.tokens.slice(0, cellCount) });
  const span = { start: match.index, end: end + (fragment?.length ?? 0) };
  return {
    ...blockOf(span, isFlagged || fragment ? withVariantOf(reader, puzzle) : puzzle),
    // A link has no check, so a word on the next line may fit it by chance.
    isExact: isOnOneLine,
  };
}

export function findPuzzLinks<P>(source: Source, readers: Reader<P>[]): Block<P>[] {
  return [...source.text.matchAll(LINK)].flatMap((match) => {
    const { host, type = '', body } = match.groups!;
    // With no host, it could be a date or a path. With one, it could be a year and a month.
    if (match.groups!.cols!.length > 3) return [];
    const isLink =
      host ??
      (readers.some(({ link }) => link?.types.includes(type)) ||
        (body && source.text.trim() === match[0]));
    return isLink ? atLine(source.lineAt(match.index), () => readLink(source, match, readers)) : [];
  });
}
