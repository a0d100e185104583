import type { Clues } from '../deduce/scale';
import type { Cell, ZipPuzzle } from '../puzzle';
import { zipRules } from './rules';

/** The same board with only its ends and the `kept` numbers, renumbered. */
export function withNumbers(puzzle: ZipPuzzle, kept: Cell[]): ZipPuzzle {
  const stays = new Set([puzzle.numbers[0], ...kept, puzzle.numbers.at(-1)]);
  return { ...puzzle, numbers: puzzle.numbers.filter((cell) => stays.has(cell)) };
}

export const zipClues = (puzzle: ZipPuzzle): Clues => ({
  removable: puzzle.numbers.slice(1, -1),
  rulesWith: (kept) => zipRules(withNumbers(puzzle, kept)),
});
