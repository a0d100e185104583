import type { HeavyKind, Reduction } from '../kind';
import { suggestFixes } from './fixes';
import { zipGenerator } from './generator/generate';
import { pathFromOne, type ZipOptions, type ZipPuzzle } from './puzzle';
import { zipReader } from './reader';
import { zipFailures, zipRules } from './rules';
import { findPaths, openEndRules, precheckZip } from './solve';
import { zipTeaching } from './teaching';

function* reductions(puzzle: ZipPuzzle): Generator<Reduction<ZipPuzzle>> {
  const { numbers, walls, openEnd } = puzzle;
  // The ends of the line are part of the answer.
  for (const cell of numbers.slice(1, openEnd && numbers.length > 2 ? undefined : -1))
    yield {
      puzzle: { ...puzzle, numbers: numbers.filter((each) => each !== cell) },
      cells: [cell],
    };
  for (const wall of walls)
    yield { puzzle: { ...puzzle, walls: walls.filter((each) => each !== wall) }, wall };
}

export const heavyZip: HeavyKind<ZipPuzzle, ZipOptions> = {
  precheck: precheckZip,
  rules: (puzzle) => (puzzle.openEnd ? openEndRules : zipRules)(puzzle),
  findSolutions: findPaths,
  solutionOf: (puzzle, lines) => [pathFromOne(puzzle, lines)],
  failures: zipFailures,
  suggestFixes,
  reductions,
  teaching: zipTeaching,
  generator: zipGenerator,
  reader: zipReader,
};
