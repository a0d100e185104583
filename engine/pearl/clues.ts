import type { Clues } from '../deduce/scale';
import type { Cell, PearlPuzzle } from '../puzzle';
import { pearlRules } from './rules';

export function withPearls(puzzle: PearlPuzzle, kept: Cell[]): PearlPuzzle {
  const stays = new Uint8Array(puzzle.rows * puzzle.cols);
  for (const cell of kept) stays[cell] = 1;
  const keep = (cells: Cell[]) => cells.filter((cell) => stays[cell]);
  return { ...puzzle, white: keep(puzzle.white), black: keep(puzzle.black) };
}

export const pearlClues = (puzzle: PearlPuzzle): Clues => ({
  removable: [...puzzle.white, ...puzzle.black],
  rulesWith: (kept) => pearlRules(withPearls(puzzle, kept)),
});
