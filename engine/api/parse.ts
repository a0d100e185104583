import { COMMON_LIMITS } from '../core/limits';
import type { Marks } from '../core/puzzle';
import { orRefusal, refuse, Refused, refuseIf, type Reason, type Refusal } from '../core/reason';
import { atLine, joinReadings, refusedAt, type Block, type TextReading } from '../formats/block';
import { headingOf, isBareTitle, ownTitleIn, sizeOnLine } from '../formats/heading';
import { faultBeside, faultIn, looksLikeBoard, patternOf } from '../formats/leftovers';
import type { Reader } from '../formats/reader';
import { textReason } from '../formats/reasons';
import { Source } from '../formats/source';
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

/** Ahle's files end with a size of nothing. */
const END_OF_FILE = '0 0';

type Parsed = { ok: true } & Paste;

/** Reads a puzzle in any format of docs/formats.md. It never guesses, and never throws. */
export function parsePuzzle(
  text: string,
  kind?: KindName,
): ({ ok: true; puzzle: Puzzle } & Omit<Paste, 'puzzles'>) | Refusal {
  const parsed = parseOnce(text, kind);
  if (!parsed.ok) return parsed;
  const { puzzles, ...rest } = parsed;
  return puzzles.length > 1
    ? refuse(textReason('several', { count: puzzles.length }))
    : { ...rest, puzzle: puzzles[0]! };
}

/** Reads every puzzle in a text, or none. */
export function parsePuzzles(text: string, kind?: KindName): Omit<Parsed, 'marks'> | Refusal {
  const parsed = parseOnce(text, kind);
  if (parsed.ok) delete parsed.marks;
  return parsed;
}

/**
 * For a user who can be asked: each way to read a text. There is nearly always one. `isExact` says
 * that the text has only codes, links and our own pictures, which need no checking by eye.
 */
export function readingsOf(
  text: string,
  kind?: KindName,
): { ok: true; readings: Paste[]; isExact: boolean } | Refusal {
  const read = readText(text, kind);
  return read.ok
    ? { ok: true, readings: read.readings.map(({ paste }) => paste), isExact: read.isExact }
    : read;
}

function parseOnce(text: string, kind?: KindName): Parsed | Refusal {
  const read = readText(text, kind);
  if (!read.ok) return read;
  const likely = read.readings.filter(({ isUnlikely }) => !isUnlikely);
  if (likely.length === 1) return { ok: true, ...likely[0]!.paste };
  const doubt = likely.findLast((reading) => reading.doubt)!.doubt!;
  const readings = likely.map(({ paste }) => paste.puzzles[0]);
  return refuse({ ...doubt, values: { ...doubt.values, readings } });
}

function readText(text: string, kind?: KindName) {
  const read = orRefusal(() => {
    if (kind !== undefined && !isKind(kind)) refuseIf(validate({ kind } as Puzzle));
    return readSource(new Source(text), kind);
  });
  const { line } = (read.ok ? {} : read.reason.values) as { line?: number };
  if (read.ok || !line || !/[\n\r]/.test(text.trim())) return read;
  return refuse({ ...read.reason, message: `Line ${line}: ${read.reason.message}` });
}

/** Whether some words are just the name of a variant, alone or with its rule. */
const states = (text: string, { variant }: Pick<Reader<Puzzle>, 'variant'>) =>
  !!variant &&
  text.length < 200 &&
  ['', ': yes', ': true', `: ${variant.rule}`].some(
    (ending) =>
      /\w(?:.*\w)?\??/.exec(text)?.[0].toLowerCase() === (variant.name + ending).toLowerCase(),
  );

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
function checkWords(words: Words[], blocks: Block<Puzzle>[]) {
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
function sortWords(words: Words[], blocks: Block<Puzzle>[]): Words[][] {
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
function ignoredIn(source: Source, words: Words[], wordLines: number[] = []): string[] {
  const lines = source.lines();
  const byLine = source.speakers.map((speaker) => [speaker]);
  for (const { text, number } of words) {
    const own = ownTitleIn(text, READERS);
    const isPart =
      isBareTitle(text, READERS) ||
      sizeOnLine(text)?.length === 2 ||
      READERS.some((reader) => states(text, reader)) ||
      /^[\s,;[\]>]*$/.test(text);
    if (isPart) continue;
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

function readSource(source: Source, kind?: KindName) {
  const wanted = kind && READERS[KIND_NAMES.indexOf(kind)];
  const { blocks, words } = blocksIn(source, wanted);
  if (blocks.length === 0) refuseWithoutBoard(words);
  const tooMany = (count: number): Reason | undefined =>
    count > COMMON_LIMITS.textPuzzles
      ? textReason('too-long/puzzles', { limit: COMMON_LIMITS.textPuzzles })
      : undefined;
  refuseIf(tooMany(blocks.length));
  checkWords(words, blocks);
  const groups = sortWords(words, blocks).map((group) => group.map(({ text }) => text));

  let isExact = true;
  const parts = blocks.map((block, index) =>
    atLine(source.lineAt(block.start), () => {
      const heading = headingOf(groups[index]!, READERS, wanted);
      const around = groups
        .slice(index, index === blocks.length - 1 ? undefined : index + 1)
        .flat();
      function finish(puzzle: Puzzle): Puzzle {
        if (kind && puzzle.kind !== kind)
          throw new Refused(textReason('wrong-kind', { name: kindOf(puzzle).name }));
        refuseIf(validate(puzzle));
        return around.some((text) => states(text, kindOf(puzzle))) ? withVariant(puzzle) : puzzle;
      }
      const readings = block
        .read(heading)
        .map((reading) => ({ ...reading, puzzles: reading.puzzles.map(finish) }));
      isExact &&= !!block.isExact || (heading.isOwn && readings[0]!.puzzles.length === 1);
      return readings.toSorted((a, b) => Number(!!a.isUnlikely) - Number(!!b.isUnlikely));
    }),
  );

  // A reply often quotes the puzzle that it answers. Plain grids are kept as they are listed.
  const hasOnlyGrids = !isExact && blocks.every(({ rows }) => rows);
  const readings = joinReadings(parts).map(
    ({ puzzles: all, wordLines, doubt, isUnlikely }: TextReading<Puzzle>, index) => {
      refuseIf(tooMany(all.length));
      const puzzles = hasOnlyGrids
        ? all
        : [...new Map(all.map((puzzle) => [JSON.stringify(puzzle), puzzle])).values()];
      const marks = puzzles.length === 1 && parts.map((part) => part[index]?.marks).find(Boolean);
      const ignored = ignoredIn(source, words, wordLines);
      const paste: Paste = {
        puzzles,
        ...(marks && { marks }),
        ...(ignored.length > 0 && { ignored }),
      };
      return { paste, doubt, isUnlikely };
    },
  );
  return { readings, isExact };
}
