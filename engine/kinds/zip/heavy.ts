import type { HeavyKind } from '../kind';
import { zipEdition1 } from './edition-1/edition';
import { zipEdition2 } from './edition-2/edition';
import { openEndRules } from './open-end';
import { precheckZip } from './precheck';
import { pathFromOne, type ZipOptions, type ZipPuzzle } from './puzzle';
import { zipReader } from './reader';
import { zipFailures, zipRules } from './rules';
import { findPaths } from './solve';
import { zipTeaching } from './teaching';

export const heavyZip: HeavyKind<ZipPuzzle, ZipOptions> = {
  precheck: precheckZip,
  rules: (puzzle) => (puzzle.openEnd ? openEndRules : zipRules)(puzzle),
  findSolutions: findPaths,
  solutionOf: (puzzle, lines) => [pathFromOne(puzzle, lines)],
  failures: zipFailures,
  teaching: zipTeaching,
  editions: { 1: zipEdition1, 2: zipEdition2 },
  reader: zipReader,
};
