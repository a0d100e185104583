import { kindOf, type Puzzle } from '../kinds/light';

/** A picture that a person can read, and that `parsePuzzle` reads back. */
export function formatPuzzle(puzzle: Puzzle): string {
  const kind = kindOf(puzzle);
  return [
    `${kind.name}, ${puzzle.rows} rows by ${puzzle.cols} columns`,
    ...kind.picture(puzzle),
  ].join('\n');
}

/** A link to play the puzzle on puzz.link, if that has its kind. */
export const formatPuzzLink = (puzzle: Puzzle): string | undefined => kindOf(puzzle).link?.(puzzle);
