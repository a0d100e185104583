import { Drawing } from '../../core/drawing';
import type { HeavyKind } from '../kind';
import { pearlEdition1 } from './edition-1/edition';
import { pearlEdition2 } from './edition-2/edition';
import type { PearlOptions, PearlPuzzle } from './puzzle';
import { pearlReader } from './reader';
import { pearlFailures, pearlRules } from './rules';
import { pearlTeaching } from './teaching';

export const heavyPearl: HeavyKind<PearlPuzzle, PearlOptions> = {
  rules: pearlRules,
  solutionOf: (puzzle, lines) => [new Drawing(puzzle, lines).follow(lines[0]![0])],
  failures: pearlFailures,
  teaching: pearlTeaching,
  editions: { 1: pearlEdition1, 2: pearlEdition2 },
  reader: pearlReader,
};
