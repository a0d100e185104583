import { measureDepth } from '../deduce/depth';
import { Drawing } from '../drawing';
import type { Kind } from '../kind';
import type { Difficulty, Edge, ZipPuzzle } from '../puzzle';
import { checkZip } from './check';
import { precheckZip } from './precheck';
import { zipRules } from './rules';
import { zipFromTable, zipPicture } from './text';
import { validateZip } from './validate';

const lead = (puzzle: ZipPuzzle, lines: Edge[]) =>
  new Drawing(puzzle, lines).follow(puzzle.numbers[0]!);

function grade(puzzle: ZipPuzzle): Difficulty {
  const { finished, wholeBoardRounds, suppositionRounds } = measureDepth(zipRules(puzzle));
  if (!finished) return 'expert';
  if (suppositionRounds > 0) return 'hard';
  return wholeBoardRounds > 0 ? 'medium' : 'easy';
}

export const zip: Kind<ZipPuzzle> = {
  name: 'Zip',
  validate: validateZip,
  precheck: precheckZip,
  rules: zipRules,
  trace: (puzzle, lines) => [lead(puzzle, lines)],
  check: checkZip,
  numberAt: ({ numbers }, cell) => numbers.indexOf(cell) + 1 || undefined,
  lead,
  grade,
  fromTable: zipFromTable,
  picture: zipPicture,
};
