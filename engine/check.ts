import { areEdges, tidyEdges } from './geometry';
import { kindOf } from './kinds';
import { reason, type Edge, type Puzzle, type Reason } from './puzzle';
import { validate } from './validate';

/**
 * The rules that a drawing breaks: none, if it solves the puzzle.
 * It shares no logic with the search, so each can be trusted to catch the other's faults.
 */
export function check(puzzle: Puzzle, lines: Edge[]): Reason[] {
  const invalid = validate(puzzle);
  if (invalid) return [invalid];
  if (!areEdges(puzzle, lines)) {
    return [reason('bad-line', 'Every line must join two neighbouring cells of the board.')];
  }
  return kindOf(puzzle).check(puzzle, tidyEdges(lines));
}
