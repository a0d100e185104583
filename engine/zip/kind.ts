import { gradeByDeduction } from '../deduce/scale';
import { Drawing } from '../drawing';
import type { Kind } from '../kind';
import type { Edge, ZipPuzzle } from '../puzzle';
import { checkZip } from './check';
import { zipClues } from './clues';
import { precheckZip } from './precheck';
import { zipRules } from './rules';
import { zipFromTable, zipPicture } from './text';
import { validateZip } from './validate';

const lead = (puzzle: ZipPuzzle, lines: Edge[]) =>
  new Drawing(puzzle, lines).follow(puzzle.numbers[0]!);

export const zip: Kind<ZipPuzzle> = {
  name: 'Zip',
  validate: validateZip,
  precheck: precheckZip,
  rules: zipRules,
  trace: (puzzle, lines) => [lead(puzzle, lines)],
  check: checkZip,
  numberAt: ({ numbers }, cell) => numbers.indexOf(cell) + 1 || undefined,
  lead,
  grade: (puzzle) => gradeByDeduction(zipClues(puzzle)),
  fromTable: zipFromTable,
  picture: zipPicture,
};
