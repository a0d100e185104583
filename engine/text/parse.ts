import { isKind, KINDS } from '../kinds';
import type { Puzzle, Refusal } from '../puzzle';
import { orRefusal, Refused, refuseIf } from '../refused';
import { validate, validateSize } from '../validate';
import { clean } from './clean';
import { readTables } from './grids';
import { isJsonObject, readJson } from './json';
import { splitOffProse } from './prose';
import type { Table } from './table';

type KindName = Puzzle['kind'];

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
  const { title, body } = splitOffProse(text);
  const attempts = readTables(body, title).map((table) =>
    orRefusal(() => ({ puzzle: interpret(table, kind ?? 'zip') })),
  );
  const puzzles = attempts.flatMap((attempt) => (attempt.ok ? [attempt.puzzle] : []));
  if (puzzles.length > 1)
    throw new Refused(
      'ambiguous',
      'The first line could be the size or row 1. Remove it if it is the size.',
    );
  if (!puzzles[0]) refuseIf((attempts[0] as Refusal).reason);
  return puzzles[0]!;
}

function interpret(table: Table, kind: KindName): Puzzle {
  refuseIf(validateSize(kind, table.rows, table.cols));
  return KINDS[kind].fromTable(table);
}
