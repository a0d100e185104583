import { orRefusal, Refused, refuseIf, type Refusal } from '../core/reason';
import { clean } from '../formats/clean';
import { readTables } from '../formats/grids';
import { inferPuzzle } from '../formats/infer';
import { isJsonObject, readJson } from '../formats/json';
import { splitOffProse } from '../formats/prose';
import { readPuzzLink } from '../formats/puzz-link';
import type { Json, Reader } from '../formats/reader';
import { textReason } from '../formats/reasons';
import { heavyKindOf, keysOf } from '../kinds/heavy';
import { isKind, KIND_NAMES, kindOf, type KindName, type Puzzle } from '../kinds/light';
import { validate } from './check';

const READERS = KIND_NAMES.map((kind) => heavyKindOf({ kind }).reader);

/** Reads a puzzle in any format of docs/formats.md. It never guesses, and never throws. */
export function parsePuzzle(text: string, kind?: KindName): { ok: true; puzzle: Puzzle } | Refusal {
  return orRefusal(() => {
    if (kind !== undefined && !isKind(kind)) refuseIf(validate({ kind } as Puzzle));
    const puzzle = read(clean(text), kind && heavyKindOf({ kind }).reader);
    if (kind && puzzle.kind !== kind)
      throw new Refused(textReason('wrong-kind', { name: kindOf(puzzle).name }));
    refuseIf(validate(puzzle));
    return { puzzle };
  });
}

function read(text: string, wanted: Reader<Puzzle> | undefined): Puzzle {
  if (isJsonObject(text)) return readJson(text, READERS, readOwnJson);
  const coded = READERS.reduce(
    (found, reader) => found ?? reader.fromOwnFormat?.(text),
    readPuzzLink(text, READERS),
  );
  if (coded) return coded;
  const { title, body } = splitOffProse(text, (row) => readerNamedIn(row) !== undefined);
  const puzzle = inferPuzzle(
    readTables(body, isOwnTitle(title)),
    READERS,
    wanted ?? readerNamedIn(title),
  );
  const { variant } = kindOf(puzzle);
  const isVariant = variant && new RegExp(`^\\W*${variant.name}\\b`, 'im').test(title);
  return isVariant ? { ...puzzle, [variant.key]: true } : puzzle;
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

/** Whether `formatPuzzle` wrote this title, over a picture that can have walls. */
const isOwnTitle = (title: string) =>
  READERS.some(
    ({ name, hasWalls }) =>
      hasWalls && new RegExp(`^${name}, \\d+ rows by \\d+ columns$`, 'm').test(title),
  );
