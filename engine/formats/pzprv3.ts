import { range } from '../core/geometry';
import type { Edge, Marks, Size } from '../core/puzzle';
import { Refused, refuseIf } from '../core/reason';
import { validateSize } from '../core/validate';
import { atLine, blockOf, refusedAt, type Block } from './block';
import { endOfObject } from './json';
import { isVariantBy, linkReaderFor } from './puzz-link';
import { withVariantOf, type Reader } from './reader';
import { textReason } from './reasons';
import type { Source, Span } from './source';
import { tableOf } from './table';

/** A file saved by puzz.link's player, or a link that holds one with a slash for each line break. */

const OPENING = /(?<!\S)(?<before>\S{0,300}?)pzprv3(?:\.\d+)?[ \t]*(?<lineBreak>[\n/])/g;
const FLAG = /^(v:.*|[a-z]+)$/;
/** The flag of an Arukone that goes by our rule. */
const FILLED = 'passallcell';

/** Gives the file's lines one at a time. `end` is the place after the last that was accepted. */
function cursorOver(text: string, start: number, isLink: boolean) {
  const pattern = isLink ? /\/*([^/\s]+(?: [-\d.][^/\s]*)* ?)/y : /\s*([^\n]+)/y;
  const cursor = {
    end: start,
    next(accepts: (line: string) => boolean): string | undefined {
      pattern.lastIndex = cursor.end;
      const line = pattern
        .exec(text)?.[1]!
        .replace(/%20|\+/g, ' ')
        .trim();
      if (line === undefined || !accepts(line)) return undefined;
      cursor.end = pattern.lastIndex;
      return line;
    },
  };
  return cursor;
}

/** A row for each row's edges across, then one for each row's edges down: 1 for a line, -1 for a cross. */
function readMarks(cursor: ReturnType<typeof cursorOver>, { rows, cols }: Size): Marks | undefined {
  const marks: Marks = { lines: [], crosses: [] };
  for (const index of range(2 * rows - 1)) {
    const [row, step, count] = index < rows ? [index, 1, cols - 1] : [index - rows, cols, cols];
    const line = cursor.next(
      (text) => /^(-?\d?( +|$))+$/.test(text) && text.split(/ +/).length <= count,
    );
    if (line === undefined) break;
    line.split(/ +/).forEach((state, col) => {
      const edge: Edge = [row * cols + col, row * cols + col + step];
      if (state === '1') marks.lines.push(edge);
      if (state === '-1') marks.crosses.push(edge);
    });
  }
  return marks.lines.length + marks.crosses.length > 0 ? marks : undefined;
}

function readFile<P>(source: Source, match: RegExpExecArray, readers: Reader<P>[]): Block<P> {
  const { before = '', lineBreak } = match.groups!;
  const isLink = lineBreak === '/';
  const cursor = cursorOver(source.text, match.index + match[0].length, isLink);
  const type = cursor.next(Boolean) ?? '';
  const reader = linkReaderFor(type, readers);
  const [rows = 0, cols] = range(2)
    .flatMap(() => cursor.next((line) => /^\d+$/.test(line)) ?? [])
    .map(Number);
  if (cols === undefined) throw new Refused(textReason('cut-short/size'));
  const size = { rows, cols };
  refuseIf(validateSize(reader, size));
  const flag =
    /\bv:[^/]*|\bvariant=(?!false)\w+/.exec(before)?.[0] ?? cursor.next((line) => FLAG.test(line));
  const isVariant = flag !== FILLED && isVariantBy(flag ?? '', type, reader);

  const clues = range(rows).map(() => {
    // The drawing's rows are a cell shorter, so a missing row of clues shows as a short one.
    const cells = cursor.next((line) => line.split(/ +/).length === cols)?.split(/ +/);
    if (!cells)
      throw refusedAt(
        source.lineAt(cursor.end) + Number(!isLink),
        textReason('cut-short/file', size),
      );
    if (cells.includes('-'))
      throw refusedAt(source.lineAt(cursor.end), textReason('unknown-cell/question-mark'));
    return { cells, line: source.lineAt(cursor.end) };
  });
  const puzzle = reader.fromTable(tableOf(clues, '.'));
  const marks = readMarks(cursor, size);
  const start = match.index + (before.includes('?') ? 0 : before.length);
  const end = cursor.end + Number(isLink && source.text[cursor.end] === '/');
  return {
    ...blockOf({ start, end }, isVariant ? withVariantOf(reader, puzzle) : puzzle, marks),
    isExact: isLink,
  };
}

export const findPzprv3 = <P>(source: Source, readers: Reader<P>[]): Block<P>[] =>
  source.text.includes('pzprv3')
    ? [...source.text.matchAll(OPENING)].map((match) =>
        atLine(source.lineAt(match.index), () => readFile(source, match, readers)),
      )
    : [];

/** The author, comment and history that end such a file. They look like JSON, but hold no puzzle. */
export function notesOfPzprv3({ text }: Source): Span[] {
  const notes: Span[] = [];
  const opening = /(?<=\0[\s/]{0,9})(?:info|history):(?=\{|%7B)\S*/g;
  for (let match; (match = opening.exec(text));) {
    const brace = match[0].indexOf('{');
    if (brace !== -1) opening.lastIndex = endOfObject(text, match.index + brace);
    notes.push({ start: match.index, end: opening.lastIndex });
  }
  return notes;
}
