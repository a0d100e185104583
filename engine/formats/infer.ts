import { rowOf } from '../core/geometry';
import { orRefusal, Refused, refuseIf } from '../core/reason';
import { validateSize } from '../core/validate';
import { refusedAt, type TextReading } from './block';
import { fits, type Heading } from './heading';
import { withVariantOf, type Reader } from './reader';
import { textReason } from './reasons';
import type { Table } from './table';

/**
 * A reading for each kind that a table is a puzzle of, unless its heading names one. If there is
 * none, it says why in the terms of the likeliest kind.
 */
export function readTable<P>(
  table: Table,
  readers: Reader<P>[],
  heading: Heading<P>,
): TextReading<P>[] {
  const { reader: named, mentioned, size, variants } = heading;
  const refusal = (reason: Refused['reason'], cell = 0) =>
    table.lines
      ? refusedAt(table.lines[rowOf(table, cell)] ?? table.lines[0]!, reason)
      : new Refused(reason);
  if (size && !fits(table, size)) {
    const given = size.isOrdered ? [size.rows, size.cols] : [size.cols, size.rows];
    throw refusal(
      textReason(size.isOnLine ? 'size-line' : 'size-line/title', {
        given,
        rows: table.rows,
        cols: table.cols,
      }),
    );
  }
  if (!size && !table.tokens.some(Boolean)) throw refusal(textReason('no-grid/clues'));
  const likely = named
    ? [named]
    : likeliestFirst({ ...table, hasSizeLine: size?.isOnLine }, readers);
  const hinted = named ? undefined : mentioned;
  const attempts = [...new Set(hinted ? [hinted, ...likely] : likely)].map((reader) =>
    orRefusal(() => ({ reader, puzzle: interpret(table, reader) })),
  );
  const likeliest = attempts[0]!;
  // A mention settles which of the likely kinds is meant, but does not overrule them.
  const found = (hinted && likely.includes(hinted) && likeliest.ok ? [likeliest] : attempts)
    .filter((attempt) => attempt.ok)
    .sort((a, b) => readers.indexOf(a.reader) - readers.indexOf(b.reader));
  if (found.length === 0 && !likeliest.ok) {
    const text = (named ?? hinted) ? undefined : commonTokenIn(table);
    throw text
      ? refusal(textReason('unknown-cell/common', { text }))
      : refusal(likeliest.reason, likeliest.reason.cells.at(-1));
  }
  const names = found.map(({ reader }) => reader.name);
  const doubt = found.length > 1 ? textReason('ambiguous/kind', { names }) : undefined;
  return found.map(({ reader, puzzle }) => ({
    puzzles: [variants.includes(reader) ? withVariantOf(reader, puzzle) : puzzle],
    doubt,
  }));
}

/** A token that fills most of a grid with no empty cell, and so must be meant for one. */
function commonTokenIn({ tokens }: Table): string | undefined {
  // A token that more than half are lies in the middle once they are sorted.
  const middle = tokens.toSorted()[tokens.length >> 1];
  const count = tokens.filter((token) => token === middle).length;
  return count > 2 && 2 * count > tokens.length && !tokens.includes('') ? middle : undefined;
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
