import { Drawing } from '../drawing';
import type { Kind } from '../kind';
import type { ZipPuzzle } from '../puzzle';
import { checkZip } from './check';
import { precheckZip } from './precheck';
import { zipRules } from './rules';
import { validateZip } from './validate';

export const zip: Kind<ZipPuzzle> = {
  name: 'Zip',
  validate: validateZip,
  precheck: precheckZip,
  rules: zipRules,
  trace: (puzzle, lines) => [new Drawing(puzzle, lines).follow(puzzle.numbers[0]!)],
  check: checkZip,
};
