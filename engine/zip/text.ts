import { allCells, placeOf, tidyEdges } from '../geometry';
import type { Cell, ZipPuzzle } from '../puzzle';
import { Refused } from '../refused';
import { drawLattice } from '../text/lattice';
import { cluesOf, numberIn, unknownToken, type Table } from '../text/table';

export function zipFromTable(table: Table): ZipPuzzle {
  const cellOf = new Map<number, Cell>();
  // Where a cell is one character wide, A follows 9.
  const hasLetters = table.tokens.includes('9') && !table.tokens.includes('10');
  for (const [cell, token] of cluesOf(table)) {
    const number = hasLetters && /^[a-z]$/i.test(token) ? parseInt(token, 36) : numberIn(token);
    if (number === undefined) throw unknownToken(table, cell, 'a number');
    const earlier = cellOf.get(number);
    if (earlier !== undefined) {
      const places = `${placeOf(table, earlier)} and at ${placeOf(table, cell)}`;
      throw new Refused('repeated-number', `The number ${number} appears twice: at ${places}.`, [
        earlier,
        cell,
      ]);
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
  if (cell === undefined)
    return new Refused(
      'missing-number',
      `The number ${missing} is missing: a board needs at least 1 and 2.`,
    );
  return new Refused(
    'missing-number',
    `The number ${missing} is missing, though ${placeOf(table, cell)} holds ${next}.`,
    [cell],
  );
}

export function zipPicture(puzzle: ZipPuzzle): string[] {
  const tokens = allCells(puzzle).map((cell) => String(puzzle.numbers.indexOf(cell) + 1 || ''));
  return drawLattice({ ...puzzle, tokens });
}
