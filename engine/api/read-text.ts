import { COMMON_LIMITS } from '../core/limits';
import type { Marks } from '../core/puzzle';
import { orRefusal, refuse, Refused, refuseIf, type Reason } from '../core/reason';
import { atLine, joinReadings, refusedAt, type Block, type TextReading } from '../formats/block';
import { headingOf, isBareTitle, ownTitleIn, sizeOnLine, statesVariant } from '../formats/heading';
import { faultBeside, faultIn, looksLikeBoard, namesClues, patternOf } from '../formats/leftovers';
import { textReason } from '../formats/reasons';
import { Source, TAKEN } from '../formats/source';
import {
  isKind,
  KIND_NAMES,
  kindOf,
  withVariant,
  type KindName,
  type Puzzle,
} from '../kinds/light';
import { blocksIn, READERS, type Words } from './blocks';
import { validate } from './check';

/**
 * Reads text in three steps. `blocks.ts` lets each format take what is its own. The words that are
 * left are checked, since none that could be part of a board may be left out. Then each block is
 * read, under the heading that the words above it make.
 */

/** One way to read a text. */
export interface Paste {
  puzzles: Puzzle[];
  /** The player's, where there is one puzzle and the text has some. */
  marks?: Marks;
  /** The text that was left out, if any was. */
  ignored?: string[];
}

/** Numberlink files in Thomas Ahle's format end with this size line. */
const END_OF_FILE = '0 0';

const MARKS_LEFT_OUT = 'The lines and crosses, which come along only with a single puzzle';

const readerOf = ({ kind }: { kind: KindName }) => READERS[KIND_NAMES.indexOf(kind)]!;

export const withoutLabels = (puzzle: Puzzle) =>
  Object.fromEntries(Object.entries(puzzle).filter(([key]) => key !== 'labels')) as Puzzle;

/** Every way to read a text, or why there is none. With `isList`, a repeat is kept. */
export function readText(text: string, kind?: KindName, isList = false) {
  const read = orRefusal(() => {
    if (kind !== undefined && !isKind(kind)) refuseIf(validate({ kind } as never));
    return readSource(new Source(text), kind, isList);
  });
  if (read.ok || typeof text !== 'string') return read;
  const { line } = read.reason.values as { line?: number };
  const where = line && /[\n\r]/.test(text.trim()) ? `Line ${line}: ` : '';
  // A decoder puts U+FFFD for each byte that it cannot read. The user's own editor shows no such thing.
  const cause = text.includes('\ufffd')
    ? ' Some characters were lost, as the text is not in UTF-8. Save it in that encoding.'
    : '';
  return refuse({ ...read.reason, message: where + read.reason.message + cause });
}

function refuseWithoutBoard(words: Words[]): never {
  const shape = words.find(
    ({ text, isNote }) => !isNote && (looksLikeBoard(text) || /\d ?\| ?[\d.]/.test(text)),
  );
  const link = words.find(({ text }) => /https?:\/\//.test(text));
  if (shape)
    throw refusedAt(shape.number, textReason('no-grid/shape', { text: shape.text.trim() }));
  if (link)
    throw refusedAt(
      link.number,
      textReason('no-grid/link', { text: /https?:\/\/(\S*)/.exec(link.text)![1]! }),
    );
  throw new Refused(textReason('no-grid'));
}

/** Refuses any words that could be a row of the grid before or after them, or part of another board. */
function checkWords(source: Source, words: Words[], blocks: Block<Puzzle>[]) {
  // A label such as “Wall:” on two lines in a row looks like a speaker's name.
  const labelled = source.speakers.findIndex(namesClues);
  if (labelled !== -1)
    throw refusedAt(
      labelled + 1,
      textReason('unread-line', { text: source.originals[labelled]!.trim() }),
    );
  const near = blocks.flatMap(({ rows }) => {
    const lines = rows?.map(({ line }) => line) ?? [];
    return rows
      ? { pattern: patternOf(rows), first: lines[0]!, last: lines.at(-1)!, lines: new Set(lines) }
      : [];
  });
  let next = 0;
  for (const [index, { text, number, isNote }] of words.entries()) {
    if (isNote) continue;
    while (next < near.length && near[next]!.last < number) next++;
    // A size is checked against the grid below it. A lone number is one only just above that grid.
    const top = near[next]?.first ?? 0;
    const fewest = (words[index + 1]?.number ?? top) >= top ? 1 : 2;
    if (number < top && (sizeOnLine(text)?.length ?? 0) >= fewest) continue;
    if (text.trim() === END_OF_FILE && near[next - 1]?.pattern.mark !== '0') continue;
    const faults = [near[next], near[next - 1]].map(
      (grid) =>
        grid &&
        faultBeside(text, grid.pattern, grid.lines.has(number - 1) || grid.lines.has(number + 1)),
    );
    const fault = faults.find(Boolean) ?? faultIn(text);
    if (fault) throw refusedAt(number, fault);
  }
}

/** The words above each block, and last those below them all. */
function wordsAboveBlocks(words: Words[], blocks: Block<Puzzle>[]): Words[][] {
  const groups: Words[][] = [...blocks.map(() => []), []];
  let index = 0;
  for (const each of words) {
    while (index < blocks.length && blocks[index]!.end <= each.start) index++;
    // Words inside a block are for the block itself to read.
    if (!each.isNote && each.start < (blocks[index]?.start ?? Infinity)) groups[index]!.push(each);
  }
  groups.forEach((group, place) => {
    const titles = group.filter(({ text }) => ownTitleIn(text, READERS));
    const [bare] = place < blocks.length ? titles.slice(0, -1) : titles;
    if (bare)
      throw refusedAt(
        bare.number,
        textReason('cut-short/title', { text: ownTitleIn(bare.text, READERS)! }),
      );
  });
  return groups;
}

/** What is left out, line by line. A title, a stated variant and the punctuation of code are part of their board. */
function ignoredIn(
  source: Source,
  words: Words[],
  isUsed: (words: Words) => boolean,
  wordLines: number[] = [],
): string[] {
  const lines = source.lines();
  const byLine = source.speakers.map((speaker) => [speaker]);
  for (const each of words) {
    const { text, number } = each;
    const own = ownTitleIn(text, READERS);
    if (isUsed(each) || /^[\s,;[\]>]*$/.test(text)) continue;
    if (!own && text === lines[number - 1]!.text)
      byLine[number - 1] = [source.originals[number - 1]!];
    else byLine[number - 1]!.push(...(own ? text.split(own) : [text]));
  }
  for (const number of wordLines) byLine[number - 1] = [source.originals[number - 1]!];
  return byLine
    .flat()
    .map((text) => text.trim())
    .filter(Boolean);
}

/** Among several puzzles, a variant is the next one's. So it must not touch the last, or follow them all. */
function checkVariants(source: Source, statements: Words[], end: number) {
  const lines = source.lines();
  const unclear = statements.find(
    ({ start, number }) =>
      start >= end ||
      [lines[number - 1], lines[number - 2]].some((line) => line?.text.includes(TAKEN)),
  );
  if (unclear)
    throw refusedAt(unclear.number, textReason('ambiguous/variant', { text: unclear.text.trim() }));
}

function readSource(source: Source, kind: KindName | undefined, isList: boolean) {
  const wanted = kind && readerOf({ kind });
  const { blocks, words } = blocksIn(source, wanted);
  if (blocks.length === 0) refuseWithoutBoard(words);
  const tooMany = (count: number): Reason | undefined =>
    count > COMMON_LIMITS.textPuzzles
      ? textReason('too-long/puzzles', { limit: COMMON_LIMITS.textPuzzles })
      : undefined;
  refuseIf(tooMany(blocks.length));
  checkWords(source, words, blocks);
  const groups = wordsAboveBlocks(words, blocks).map((group) => group.map(({ text }) => text));

  let isExact = true;
  const parts = blocks.map((block, index) =>
    atLine(source.lineAt(block.start), () => {
      const heading = headingOf(groups[index]!, READERS, wanted);
      function finish(puzzle: Puzzle): Puzzle {
        if (kind && puzzle.kind !== kind)
          throw new Refused(textReason('wrong-kind', { name: kindOf(puzzle).name }));
        refuseIf(validate(puzzle));
        // Plain grids have a heading each, which has been applied already.
        return !block.rows && heading.variants.includes(readerOf(puzzle))
          ? withVariant(puzzle)
          : puzzle;
      }
      const readings = block
        .read(heading)
        .map((reading) => ({ ...reading, puzzles: reading.puzzles.map(finish) }));
      const isOwn = heading.isOwn && readings[0]!.puzzles.length === 1;
      isExact &&= block.isExact ? heading.variants.length === 0 : isOwn;
      return readings.toSorted((a, b) => Number(!!a.isUnlikely) - Number(!!b.isUnlikely));
    }),
  );

  const { end } = blocks.at(-1)!;
  const statements = words.filter(({ text }) =>
    READERS.some((reader) => statesVariant(text, reader)),
  );
  const isStated = (puzzle: Puzzle, among: Words[]) =>
    among.some(({ text }) => statesVariant(text, readerOf(puzzle)));
  // A reply often quotes the puzzle that it answers. Plain grids are kept as they are listed.
  const keepsRepeats = isList || (!isExact && blocks.every(({ rows }) => rows));
  const readings = joinReadings(parts).map(
    ({ puzzles: all, wordLines, doubt, isUnlikely }: TextReading<Puzzle>, index) => {
      refuseIf(tooMany(all.length));
      const distinct = keepsRepeats
        ? all
        : [
            ...new Map(
              all.map((puzzle) => [JSON.stringify(withoutLabels(puzzle)), puzzle]),
            ).values(),
          ];
      if (distinct.length > 1) checkVariants(source, statements, end);
      const puzzles =
        distinct.length === 1 && isStated(distinct[0]!, statements)
          ? distinct.map(withVariant)
          : distinct;
      const onePerKind = [...new Map(puzzles.map((puzzle) => [puzzle.kind, puzzle])).values()];
      const isUsed = (each: Words) =>
        onePerKind.some((puzzle) => isStated(puzzle, [each])) ||
        each.text.trim() === END_OF_FILE ||
        (each.start < end &&
          (isBareTitle(each.text, READERS) || sizeOnLine(each.text)?.length === 2));
      const drawn = parts.map((part) => part[index]?.marks).find(Boolean);
      const marks = puzzles.length === 1 && drawn;
      const ignored = ignoredIn(source, words, isUsed, wordLines);
      if (drawn && !marks) {
        ignored.push(MARKS_LEFT_OUT);
        isExact = false;
      }
      const paste: Paste = {
        puzzles,
        ...(marks && { marks }),
        ...(ignored.length > 0 && { ignored }),
      };
      return { paste, doubt, isUnlikely };
    },
  );
  // Words that change the rules, or a caption of some other puzzle, must be seen.
  const needsLook = ({ text, start }: Words) =>
    (start >= end && statements.length > 0) ||
    (/\bseed\b/i.test(text) && !ownTitleIn(text, READERS));
  return { readings, isExact: isExact && !words.some(needsLook) };
}
