import type { HeavyKind } from '../kind';
import { suggestFixes } from './fixes';
import { zipGenerator } from './generator/generate';
import { pathFromOne, type ZipOptions, type ZipPuzzle } from './puzzle';
import { zipReader } from './reader';
import { zipFailures, zipRules } from './rules';
import { findPaths, openEndRules, precheckZip } from './solve';
import { zipTeaching } from './teaching';

export const heavyZip: HeavyKind<ZipPuzzle, ZipOptions> = {
  precheck: precheckZip,
  rules: (puzzle) => (puzzle.openEnd ? openEndRules : zipRules)(puzzle),
  findSolutions: findPaths,
  solutionOf: (puzzle, lines) => [pathFromOne(puzzle, lines)],
  failures: zipFailures,
  suggestFixes,
  teaching: zipTeaching,
  generator: zipGenerator,
  reader: zipReader,
};
