import { Refused, refuseIf } from '../core/reason';
import { readCoordinates } from '../formats/coordinates';
import { readTables } from '../formats/grids';
import { inferPuzzle } from '../formats/infer';
import { otherRulesIn, splitOffProse } from '../formats/prose';
import { hasPuzzLink, readPuzzLink } from '../formats/puzz-link';
import { readPzprv3 } from '../formats/pzprv3';
import type { Json, Reader } from '../formats/reader';
import { textReason } from '../formats/reasons';
import { ofStatedSize, sizeStatedIn } from '../formats/stated-size';
import { heavyKindOf, keysOf } from '../kinds/heavy';
import { KIND_NAMES, kindOf, withVariant, type Puzzle } from '../kinds/light';
import { validate } from './check';

/** Reads a piece of text that holds one puzzle, in whichever format. */

export const READERS = KIND_NAMES.map((kind) => heavyKindOf({ kind }).reader);

export interface Wanted {
  reader?: Reader<Puzzle>;
  /** Whether someone is there to say if a blank margin is part of the board. */
  isWary: boolean;
}

/** As `formatPuzzle` writes it. */
const OWN_TITLE = new RegExp(
  `^(${READERS.map(({ name }) => name).join('|')}), \\d+ rows by \\d+ columns$`,
  'm',
);

export const beginsPuzzle = (textRow: string) =>
  OWN_TITLE.test(textRow) ||
  /\bpzprv3\b/.test(textRow) ||
  hasPuzzLink(textRow) ||
  READERS.some(({ ownStart }) => ownStart?.test(textRow));

export const partsOf = (text: string) =>
  splitOffProse(text, (row) => readerNamedIn(row) !== undefined);

export function readOne(text: string, wanted: Wanted): Puzzle {
  const otherRules = otherRulesIn(text);
  if (otherRules) throw new Refused(textReason('variant/prose', { text: otherRules }));
  const coded = READERS.reduce(
    (found, reader) => found ?? reader.fromOwnFormat?.(text),
    readPzprv3(text, READERS) ?? readPuzzLink(text, READERS),
  );
  if (coded) return withStatedVariant(coded, text);
  const { title, tables } = tablesIn(text, wanted.isWary);
  const puzzle = inferPuzzle(tables, READERS, wanted.reader ?? readerNamedIn(title));
  return withStatedVariant(puzzle, text);
}

/** A variant is stated by its name on a line, alone or with its rule, or by its key at the end of a link. */
function withStatedVariant(puzzle: Puzzle, text: string): Puzzle {
  const { variant } = kindOf(puzzle);
  if (!variant) return puzzle;
  const { key, name, rule } = variant;
  const statement = new RegExp(
    `^[^\\w\\n]*${name}(: (${rule}|yes|true))?[^\\w\\n?]*$|#${key}(?![\\w=])`,
    'im',
  );
  return statement.test(text) ? withVariant(puzzle) : puzzle;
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

export function readOwnJson(json: Json): Puzzle {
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
