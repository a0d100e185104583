import { validateClueCells } from '../clue-cells';
import { gradeByDeduction } from '../deduce/scale';
import { Drawing } from '../drawing';
import { allCells } from '../geometry';
import type { Kind } from '../kind';
import { reason, type PearlPuzzle } from '../puzzle';
import { cluesOf, drawGrid, unknownToken, type Table } from '../text/table';
import { checkPearl } from './check';
import { pearlClues } from './clues';
import { pearlRules } from './rules';

const WHITE = /^(w|1|○|◯|⚪)$/iu;
const BLACK = /^(b|2|●|⚫)$/iu;

function fromTable(table: Table): PearlPuzzle {
  const puzzle: PearlPuzzle = {
    kind: 'pearl',
    rows: table.rows,
    cols: table.cols,
    white: [],
    black: [],
  };
  for (const [cell, token] of cluesOf(table)) {
    if (WHITE.test(token)) puzzle.white.push(cell);
    else if (BLACK.test(token)) puzzle.black.push(cell);
    else throw unknownToken(table, cell, 'a pearl (W or B)');
  }
  return puzzle;
}

export const pearl: Kind<PearlPuzzle> = {
  name: 'Pearl',
  validate: (puzzle) =>
    Array.isArray(puzzle.white) && Array.isArray(puzzle.black)
      ? validateClueCells(puzzle, [...puzzle.white, ...puzzle.black], 'pearl')
      : reason('malformed', 'A Pearl board needs a list of white pearls and a list of black ones.'),
  rules: pearlRules,
  trace: (puzzle, lines) => [new Drawing(puzzle, lines).follow(lines[0]![0])],
  check: checkPearl,
  grade: (puzzle) => gradeByDeduction(pearlClues(puzzle)),
  fromTable,
  picture: ({ white, black, ...size }) =>
    drawGrid(
      size,
      allCells(size).map((cell) => (white.includes(cell) ? 'W' : black.includes(cell) ? 'B' : '')),
    ),
};
