import { kindOf, type Puzzle } from '../kinds/light';

/** A picture that a person can read, and that `parsePuzzle` reads back. */
export function formatPuzzle(puzzle: Puzzle): string {
  const kind = kindOf(puzzle);
  return [
    `${kind.name}, ${puzzle.rows} rows by ${puzzle.cols} columns`,
    ...[formatVariant(puzzle) ?? []].flat(),
    ...kind.picture(puzzle),
  ].join('\n');
}

/** A link to play the puzzle on puzz.link, if that has its kind. */
export const formatPuzzLink = (puzzle: Puzzle): string | undefined => kindOf(puzzle).link?.(puzzle);

/** How a puzzle's rules differ from its kind's, if they do. */
export function formatVariant(puzzle: Puzzle): string | undefined {
  const variant = variantOf(puzzle);
  return variant && `${variant.name}: ${variant.rule}.`;
}

/** The other rules that a puzzle asks for, if it does. */
export function variantOf(puzzle: Pick<Puzzle, 'kind'>) {
  const { variant } = kindOf(puzzle);
  return variant && Reflect.get(puzzle, variant.key) ? variant : undefined;
}
