import { validateClueCells } from '../clue-cells';
import { Drawing } from '../drawing';
import { allCells, placeOf, shadeOf } from '../geometry';
import type { Kind } from '../kind';
import { reason, type Cell, type NumberlinkPuzzle, type Reason } from '../puzzle';
import { Refused } from '../refused';
import { cluesOf, drawGrid, numberIn, quote, unknownToken, type Table } from '../text/table';
import { checkNumberlink } from './check';
import { numberlinkRules } from './rules';
import { gradeNumberlink } from './scale';
import { findLinkAnswers } from './solve';

const numberAt = ({ pairs }: NumberlinkPuzzle, cell: Cell) =>
  pairs.findIndex((pair) => pair.includes(cell)) + 1 || undefined;

function validate(puzzle: NumberlinkPuzzle): Reason | undefined {
  const { pairs } = puzzle;
  if (
    !Array.isArray(pairs) ||
    !Array.from(pairs).every((pair) => Array.isArray(pair) && pair.length === 2)
  ) {
    return reason('malformed', 'A Numberlink board needs a list of pairs, each of two cells.');
  }
  if (pairs.length === 0)
    return reason('too-few-numbers', 'A Numberlink board needs at least one pair.');
  return validateClueCells(
    puzzle,
    pairs.flatMap((pair) => [...pair]),
    'number',
  );
}

/** A path has one more cell of its ends' colour if they match, and none more if they differ. */
function precheck(puzzle: NumberlinkPuzzle): Reason | undefined {
  const ends = puzzle.pairs.flat();
  const surplus = ends.length / 2 - ends.filter((cell) => shadeOf(puzzle, cell) === 1).length;
  if (surplus === (puzzle.rows * puzzle.cols) % 2) return undefined;
  return reason(
    'checkerboard',
    'Picture a checkerboard: paths between these ends cannot cover both colours exactly.',
    ends,
  );
}

/** Numbers give the pairs their order. Other labels are taken as they come. */
function fromTable(table: Table): NumberlinkPuzzle {
  const cellsOf = new Map<string | number, Cell[]>();
  for (const [cell, token] of cluesOf(table)) {
    const label = numberIn(token) ?? token;
    if (typeof label === 'string' && [...label].length > 2)
      throw unknownToken(table, cell, 'a number, a letter');
    const cells = cellsOf.get(label) ?? [];
    cellsOf.set(label, cells);
    cells.push(cell);
  }
  const labelled = [...cellsOf];
  if (labelled.every(([label]) => typeof label === 'number'))
    labelled.sort(([a], [b]) => Number(a) - Number(b));
  const pairs = labelled.map(([label, cells]): [Cell, Cell] => {
    if (cells.length === 2) return [cells[0]!, cells[1]!];
    const times = cells.length === 1 ? 'only once' : `${cells.length} times`;
    const where = `${cells.length === 1 ? 'at' : 'the last at'} ${placeOf(table, cells.at(-1)!)}`;
    throw new Refused(
      'unpaired',
      `${quote(String(label))} appears ${times}, ${where}. Each number or letter must appear twice.`,
      cells,
    );
  });
  return { kind: 'numberlink', rows: table.rows, cols: table.cols, pairs };
}

export const numberlink: Kind<NumberlinkPuzzle> = {
  name: 'Numberlink',
  validate,
  precheck,
  rules: numberlinkRules,
  findAnswers: findLinkAnswers,
  trace(puzzle, lines) {
    const drawing = new Drawing(puzzle, lines);
    return puzzle.pairs.map(([start]) => drawing.follow(start));
  },
  check: checkNumberlink,
  numberAt,
  grade: gradeNumberlink,
  fromTable,
  picture: (puzzle) =>
    drawGrid(
      puzzle,
      allCells(puzzle).map((cell) => String(numberAt(puzzle, cell) ?? '')),
    ),
};
