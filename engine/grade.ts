import { kindOf } from './kinds';
import type { Difficulty, Puzzle } from './puzzle';
import { solve } from './solve';

/** How hard a puzzle is for a person. Only a puzzle with exactly one solution has a grade. */
export function grade(puzzle: Puzzle): Difficulty | undefined {
  return solve(puzzle).status === 'unique' ? kindOf(puzzle).grade(puzzle) : undefined;
}
