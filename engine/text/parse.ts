import { isKind, KINDS } from '../kinds';
import type { KindName, Puzzle, Refusal } from '../puzzle';
import { orRefusal, Refused, refuseIf } from '../refused';
import { validate } from '../validate';
import { clean } from './clean';
import { readTables } from './grids';
import { isJsonObject, readJson } from './json';
import { inferPuzzle } from './infer';
import { kindNamedIn, splitOffProse } from './prose';
import { readPuzzLink } from './puzz-link';
import { readTathamId } from './tatham';

/** Reads a puzzle in any format of docs/formats.md. It never guesses, and never throws. */
export function parsePuzzle(text: string, kind?: KindName): { ok: true; puzzle: Puzzle } | Refusal {
  return orRefusal(() => {
    if (kind !== undefined && !isKind(kind)) refuseIf(validate({ kind } as Puzzle));
    const puzzle = read(clean(text), kind);
    const name = KINDS[puzzle.kind].name;
    if (kind && puzzle.kind !== kind)
      throw new Refused('wrong-kind', `This is a ${name} puzzle, which cannot be used here.`);
    refuseIf(validate(puzzle));
    return { puzzle };
  });
}

function read(text: string, kind: KindName | undefined): Puzzle {
  if (isJsonObject(text)) return readJson(text);
  const coded = readPuzzLink(text) ?? readTathamId(text);
  if (coded) return coded;
  const { title, body } = splitOffProse(text);
  return inferPuzzle(readTables(body, title), kind ?? kindNamedIn(title));
}
