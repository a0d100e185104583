import { tidyEdges } from '../../core/geometry';
import type { Cell } from '../../core/puzzle';
import { Refused } from '../../core/reason';
import { placeOf } from '../../core/words';
import type { Reader } from '../../formats/reader';
import { cluesOf, numberIn, unknownToken, type Table } from '../../formats/table';
import { zipJson } from './json';
import { ZIP_SIZING, type ZipPuzzle } from './puzzle';
import { zipReason } from './reasons';

export const zipReader: Reader<ZipPuzzle> = {
  ...ZIP_SIZING,
  title: /\bzip\b/i,
  clueKeys: ['numbers', 'walls', 'openEnd'],
  hasWalls: true,
  likelihood: () => 0.5,
  fromTable,
  json: zipJson,
};

function fromTable(table: Table): ZipPuzzle {
  const cellOf = new Map<number, Cell>();
  // Where a cell is one character wide, A follows 9.
  const hasLetters = table.tokens.includes('9') && !table.tokens.includes('10');
  for (const [cell, token] of cluesOf(table)) {
    const number = hasLetters && /^[a-z]$/i.test(token) ? parseInt(token, 36) : numberIn(token);
    if (number === undefined) throw unknownToken(table, cell, 'a number');
    if (number === 0)
      throw new Refused(
        zipReason('unknown-cell/zero', { place: placeOf(table, cell), cells: [cell] }),
      );
    const earlier = cellOf.get(number);
    if (earlier !== undefined) {
      const cells = [earlier, cell];
      const places = cells.map((each) => placeOf(table, each));
      throw new Refused(zipReason('repeated-number', { number, places, cells }));
    }
    cellOf.set(number, cell);
  }

  const numbers = Array.from({ length: Math.max(cellOf.size, 2) }, (_, index) => {
    const cell = cellOf.get(index + 1);
    if (cell === undefined) throw missingNumber(table, index + 1, cellOf);
    return cell;
  });
  return {
    kind: 'zip',
    rows: table.rows,
    cols: table.cols,
    numbers,
    walls: tidyEdges(table.walls),
  };
}

function missingNumber(table: Table, missing: number, cellOf: Map<number, Cell>): Refused {
  const next = Math.min(...[...cellOf.keys()].filter((number) => number > missing));
  const cell = cellOf.get(next);
  return new Refused(
    cell === undefined
      ? zipReason('missing-number/too-few', { number: missing })
      : zipReason('missing-number/skipped', {
          number: missing,
          next,
          place: placeOf(table, cell),
          cells: [cell],
        }),
  );
}
