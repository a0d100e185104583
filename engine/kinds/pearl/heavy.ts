import { Drawing } from '../../core/drawing';
import type { HeavyKind } from '../kind';
import { pearlGenerator } from './generator/generate';
import type { PearlOptions, PearlPuzzle } from './puzzle';
import { pearlReader } from './reader';
import { pearlFailures, pearlRules } from './rules';
import { pearlTeaching } from './teaching';

export const heavyPearl: HeavyKind<PearlPuzzle, PearlOptions> = {
  rules: pearlRules,
  solutionOf: (puzzle, lines) => [new Drawing(puzzle, lines).follow(lines[0]![0])],
  failures: pearlFailures,
  teaching: pearlTeaching,
  generator: pearlGenerator,
  reader: pearlReader,
};
