import { COMMON_LIMITS } from '../core/limits';
import { orRefusal, refuse, Refused, refuseIf, type Refusal } from '../core/reason';
import { clean } from '../formats/clean';
import { uncommented, unquoted } from '../formats/comments';
import { readCoordinates } from '../formats/coordinates';
import { readTables } from '../formats/grids';
import { inferPuzzle } from '../formats/infer';
import { isJsonObject, readJson } from '../formats/json';
import { cutAtBlankLines, cutAtSizeLines, cutBefore } from '../formats/pieces';
import { splitOffProse } from '../formats/prose';
import { hasPuzzLink, readPuzzLink } from '../formats/puzz-link';
import { readPzprv3 } from '../formats/pzprv3';
import type { Json, Reader } from '../formats/reader';
import { textReason } from '../formats/reasons';
import { ofStatedSize, sizeStatedIn } from '../formats/stated-size';
import { heavyKindOf, keysOf } from '../kinds/heavy';
import type { Variant } from '../kinds/kind';
import {
  isKind,
  KIND_NAMES,
  kindOf,
  withVariant,
  type KindName,
  type Puzzle,
} from '../kinds/light';
import { validate } from './check';

const READERS = KIND_NAMES.map((kind) => heavyKindOf({ kind }).reader);

/** With fewer rows, a block is more likely part of a grid than a board. */
const FEWEST_ROWS_APART = 4;

interface Wanted {
  reader?: Reader<Puzzle>;
  /** Whether someone is there to say if a blank margin is part of the board. */
  isWary: boolean;
}

/** Reads a puzzle in any format of docs/formats.md. It never guesses, and never throws. */
export function parsePuzzle(text: string, kind?: KindName): { ok: true; puzzle: Puzzle } | Refusal {
  const parsed = parsePuzzles(text, kind);
  if (!parsed.ok) return parsed;
  const count = parsed.puzzles.length;
  return count > 1
    ? refuse(textReason('several', { count }))
    : { ok: true, puzzle: parsed.puzzles[0]! };
}

/** Reads every puzzle in a text, or none. */
export const parsePuzzles = (text: string, kind?: KindName) => parse(text, kind, false);

/** For a user who can be asked: each way to read a text, as its puzzles. There is nearly always one. */
export function readingsOf(
  text: string,
  kind?: KindName,
): { ok: true; readings: Puzzle[][] } | Refusal {
  const parsed = parse(text, kind, true);
  if (parsed.ok) return { ok: true, readings: [parsed.puzzles] };
  if (parsed.reason.code !== 'ambiguous') return parsed;
  const { readings = [], names = [] } = parsed.reason.values as {
    readings?: Puzzle[];
    names?: string[];
  };
  // A text of several puzzles has only its kind to be chosen.
  const lists =
    readings.length > 0
      ? readings.map((puzzle) => [puzzle])
      : KIND_NAMES.filter((each) => names.includes(kindOf({ kind: each }).name))
          .map((each) => parsePuzzles(text, each))
          .flatMap((each) => (each.ok ? [each.puzzles] : []));
  const valid = lists.filter((puzzles) => !puzzles.some(validate));
  return valid.length > 0 ? { ok: true, readings: valid } : parsed;
}

function parse(
  text: string,
  kind: KindName | undefined,
  isWary: boolean,
): { ok: true; puzzles: Puzzle[] } | Refusal {
  return orRefusal(() => {
    if (kind !== undefined && !isKind(kind)) refuseIf(validate({ kind } as Puzzle));
    const puzzles = readUnwrapped(clean(text), {
      reader: kind && heavyKindOf({ kind }).reader,
      isWary,
    });
    for (const puzzle of puzzles) {
      if (kind && puzzle.kind !== kind)
        throw new Refused(textReason('wrong-kind', { name: kindOf(puzzle).name }));
      refuseIf(validate(puzzle));
    }
    return { puzzles };
  });
}

const attempt = (work: () => Puzzle[]) => orRefusal(() => ({ puzzles: work() }));

/** Takes off what code and chat wrap a board in. */
function readUnwrapped(text: string, wanted: Wanted): Puzzle[] {
  // JSON is read in one go, but other text is tried a line at a time, in several ways.
  if (!isJsonObject(text) && text.split('\n').length > COMMON_LIMITS.textLines)
    throw new Refused(textReason('too-long/lines', { limit: COMMON_LIMITS.textLines }));
  const readInside = (inner: string) => readAll(unquoted(uncommented(inner) ?? inner), wanted);
  // Just two backticks may be a pair of clues, unless they enclose the whole text.
  const parts = text.trim().split('`');
  const kept = parts.length === 3 && !!(parts[0] || parts[2]) && attempt(() => readInside(text));
  if (kept && kept.ok) return kept.puzzles;
  const bare = text.replaceAll('`', '');
  const outside = attempt(() => readInside(bare));
  if (outside.ok) return outside.puzzles;
  const comments = outside.reason.code === 'no-grid' && uncommented(bare, true);
  if (comments) return readAll(comments, wanted);
  throw new Refused(outside.reason);
}

function readAll(text: string, wanted: Wanted): Puzzle[] {
  if (isJsonObject(text)) return distinct(readJson(text, READERS, readOwnJson));
  const marked = cutBefore(text, beginsPuzzle);
  // A reply often quotes the link that it answers.
  if (marked.length > 1) return distinct(readEach(marked, wanted));
  const whole = attempt(() => [read(text, wanted)]);
  const hasGrid = (block: string) => orRefusal(() => partsOf(block)).ok;
  const isTall = (piece: string) => partsOf(piece).body.length >= FEWEST_ROWS_APART;
  const cuts =
    marked.length > 0 ? [] : [cutAtBlankLines(text, hasGrid), whole.ok ? [] : cutAtSizeLines(text)];
  for (const pieces of cuts.filter(({ length }) => length > 1)) {
    if (
      whole.ok &&
      (isSquare(whole.puzzles[0]!) || !pieces.every(isTall) || sizeStatedIn(partsOf(text).title))
    )
      continue;
    const apart = attempt(() => readEach(pieces, wanted));
    if (apart.ok) return apart.puzzles;
    if (!whole.ok && attempt(() => [read(pieces[0]!, wanted)]).ok) throw new Refused(apart.reason);
  }
  if (!whole.ok) throw new Refused(whole.reason);
  return whole.puzzles;
}

const distinct = (puzzles: Puzzle[]) => [
  ...new Map(puzzles.map((puzzle) => [JSON.stringify(puzzle), puzzle])).values(),
];

const isSquare = ({ rows, cols }: Puzzle) => rows === cols;

function readEach(pieces: string[], { reader }: Wanted) {
  if (pieces.length > COMMON_LIMITS.textPuzzles)
    throw new Refused(textReason('too-long/puzzles', { limit: COMMON_LIMITS.textPuzzles }));
  return pieces.map((piece, index) => {
    const parsed = attempt(() => [read(piece, { reader, isWary: false })]);
    if (parsed.ok) return parsed.puzzles[0]!;
    throw new Refused({
      ...parsed.reason,
      values: { ...parsed.reason.values, readings: undefined },
      message: `Puzzle ${index + 1} of ${pieces.length}: ${parsed.reason.message}`,
    });
  });
}

/** As `formatPuzzle` writes it. */
const OWN_TITLE = new RegExp(
  `^(${READERS.map(({ name }) => name).join('|')}), \\d+ rows by \\d+ columns$`,
  'm',
);

const beginsPuzzle = (textRow: string) =>
  OWN_TITLE.test(textRow) ||
  /\bpzprv3\b/.test(textRow) ||
  hasPuzzLink(textRow) ||
  READERS.some(({ ownStart }) => ownStart?.test(textRow));

const partsOf = (text: string) => splitOffProse(text, (row) => readerNamedIn(row) !== undefined);

function read(text: string, wanted: Wanted): Puzzle {
  const coded = READERS.reduce(
    (found, reader) => found ?? reader.fromOwnFormat?.(text),
    readPzprv3(text, READERS) ?? readPuzzLink(text, READERS),
  );
  if (coded) return withVariantIf(coded, ({ key }) => text.includes(`#${key}`));
  const { title, tables } = tablesIn(text, wanted.isWary);
  const puzzle = inferPuzzle(tables, READERS, wanted.reader ?? readerNamedIn(title));
  return withVariantIf(
    puzzle,
    ({ name }) => !!title && new RegExp(`^[^\\w\\n]*${name}\\b`, 'im').test(title),
  );
}

function withVariantIf(puzzle: Puzzle, isStated: (variant: Variant) => boolean): Puzzle {
  const { variant } = kindOf(puzzle);
  return variant && isStated(variant) ? withVariant(puzzle) : puzzle;
}

function tablesIn(text: string, isWary: boolean) {
  const listed = readCoordinates(text);
  if (listed) return { title: listed.title, tables: [listed.table] };
  const { title, body } = partsOf(text);
  return {
    title,
    tables: ofStatedSize(readTables(body, OWN_TITLE.test(title)), sizeStatedIn(title), isWary),
  };
}

function readOwnJson(json: Json): Puzzle {
  const puzzle = json as unknown as Puzzle;
  refuseIf(validate(puzzle));
  // Other keys, such as a stored solution, are left behind.
  const keys = keysOf(puzzle);
  return Object.fromEntries(
    Object.entries(puzzle).filter(([key, value]) => keys.includes(key) && value !== false),
  ) as unknown as Puzzle;
}

/** The kind that a title names, if it names just one. */
function readerNamedIn(title: string) {
  const named = READERS.filter((reader) => reader.title.test(title));
  return named.length === 1 ? named[0] : undefined;
}
