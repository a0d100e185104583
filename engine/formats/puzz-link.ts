import { orRefusal, Refused, refuseIf } from '../core/reason';
import { validateSize } from '../core/validate';
import type { Reader } from './reader';
import { textReason } from './reasons';

/** After any host: options, the type, variant flags, then columns, rows and the body. */
const LINK =
  /(?:\?|^ {0,99})(?:\w+=[^&\s]*&){0,9}([a-z]+)(?:_edit|_play)?\/((?:v:[^/\s]*\/)?(?:[a-z]+\/)?)(\d+)\/(\d+)(?:\/([\w.+%-]*))?/m;

export const hasPuzzLink = (text: string) => LINK.test(text);

/** Starts a new line at each link that follows another. */
export function oneLinkToALine(text: string): string {
  return text.replace(/^[^?\n]*\?[^?\n]*\?.*$/gm, (textRow) => {
    let links = 0;
    return textRow.replace(/[^\s,;|]+/g, (word) =>
      word.includes('?') && hasPuzzLink(word) && links++ > 0 ? `\n${word}` : word,
    );
  });
}

export function linkReaderFor<P>(type: string, readers: Reader<P>[]) {
  const reader = readers.find(({ link }) => link?.types.includes(type));
  if (reader?.link) return { ...reader, link: reader.link };
  const names = readers.filter(({ link }) => link).map(({ name }) => name);
  throw new Refused(textReason('unknown-kind', { type, names }));
}

export function readPuzzLink<P>(text: string, readers: Reader<P>[]): P | undefined {
  const match = LINK.exec(text);
  if (!match) return undefined;
  const [link, type = '', flags, across, down, body = ''] = match;
  const reader = linkReaderFor(type, readers);
  if (flags) throw new Refused(textReason('variant', { flags }));
  const size = { rows: Number(down), cols: Number(across) };
  refuseIf(validateSize(reader, size));
  const cellCount = size.rows * size.cols;
  // As on the site, anything after the last cell is ignored.
  const own = orRefusal(() => ({ tokens: reader.link.tokensOf(body, cellCount) }));
  let tokens = own.ok ? own.tokens : [];
  if (tokens.length < cellCount) {
    // A mail program may have wrapped it. What follows counts only if it ends the board exactly.
    const tails = /^(?: *\n[> ]*[\w.+%-]+(?=[ >)]*(?:\n|$)))+/.exec(
      text.slice(match.index + link.length),
    )?.[0];
    const whole = bodiesWith(body, tails?.match(/[\w.+%-]+/g) ?? []).find((each) =>
      reader.link.isWhole(each, cellCount),
    );
    if (!whole)
      throw new Refused(
        own.ok ? textReason('cut-short/link', { count: tokens.length, cellCount }) : own.reason,
      );
    tokens = reader.link.tokensOf(whole, cellCount);
  }
  return reader.fromTable({ ...size, walls: [], tokens: tokens.slice(0, cellCount) });
}

/** The longest link fits on this many lines of a mail. */
const MOST_TAILS = 400;

const bodiesWith = (body: string, tails: string[]) =>
  tails.slice(0, MOST_TAILS).map((_, index) => body + tails.slice(0, index + 1).join(''));
