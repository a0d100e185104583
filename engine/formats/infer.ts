import { orRefusal, Refused, refuseIf } from '../core/reason';
import { validateSize } from '../core/validate';
import type { Reader } from './reader';
import { textReason } from './reasons';
import type { Table } from './table';

/**
 * The one puzzle that some readings of a grid hold. With several, it refuses and gives them as `readings`; with none, it says why,
 * in the terms of the likeliest kind. `named` is the kind that the user or a title has named.
 */
export function inferPuzzle<P>(tables: Table[], readers: Reader<P>[], named?: Reader<P>): P {
  const attempts = tables.flatMap((table) =>
    (named ? [named] : likeliestFirst(table, readers)).map((reader) =>
      orRefusal(() => ({ name: reader.name, puzzle: interpret(table, reader) })),
    ),
  );
  const found = attempts.filter((attempt) => attempt.ok);
  const names = [...new Set(found.map(({ name }) => name))];
  if (found.length > 1) {
    const reason =
      names.length > 1
        ? textReason('ambiguous/kind', { names })
        : (tables[0]!.doubt ?? textReason('ambiguous/size'));
    throw new Refused({
      ...reason,
      values: { ...reason.values, readings: found.map(({ puzzle }) => puzzle) },
    });
  }
  const best = found[0] ?? attempts[0]!;
  if (!best.ok) throw new Refused(best.reason);
  return best.puzzle;
}

function interpret<P>(table: Table, reader: Reader<P>): P {
  refuseIf(validateSize(reader, table));
  if (!reader.hasWalls && table.walls.length > 0)
    throw new Refused(textReason('walls', { name: reader.name, cells: table.walls[0] }));
  return reader.fromTable(table);
}

const likeliestFirst = <P>(table: Table, readers: Reader<P>[]) =>
  readers
    .filter((reader) => reader.hasWalls || table.walls.length === 0)
    .map((reader) => ({ reader, likelihood: reader.likelihood(table) }))
    .filter(({ likelihood }) => likelihood > 0)
    .sort((a, b) => b.likelihood - a.likelihood)
    .map(({ reader }) => reader);
