import { kindOf } from '../kinds';
import type { Puzzle } from '../puzzle';

/** A picture that a person can read, and that `parsePuzzle` reads back. */
export function formatPuzzle(puzzle: Puzzle): string {
  const kind = kindOf(puzzle);
  return [
    `${kind.name}, ${puzzle.rows} rows by ${puzzle.cols} columns`,
    ...kind.picture(puzzle),
  ].join('\n');
}
