import { lettersOf, type PearlPuzzle } from './puzzle';

/** The letters a to z stand for runs of 1 to 26 empty cells. */
export const RUN_BASE = 9;

/** A game ID for Pearl in Simon Tatham's puzzle collection, which needs at least 5 cells a side. */
export function formatTathamId(puzzle: PearlPuzzle): string {
  const cells = lettersOf(puzzle).map((letter) => letter || ' ');
  return `${puzzle.cols}x${puzzle.rows}:${cells.join('').replace(/ {1,26}/g, (run) => (RUN_BASE + run.length).toString(36))}`;
}
