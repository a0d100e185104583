import { colOf, range, rowOf } from '../core/geometry';
import type { Cell } from '../core/puzzle';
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

/** A key that two puzzles share exactly when one is the other turned, mirrored or relabelled. */
export function symmetryKey(puzzle: Puzzle): string {
  const { rows, cols } = puzzle;
  const views = range(8).map((view) => {
    const isOnItsSide = view >= 4;
    function move(cell: Cell) {
      const row = view & 1 ? rows - 1 - rowOf(puzzle, cell) : rowOf(puzzle, cell);
      const col = view & 2 ? cols - 1 - colOf(puzzle, cell) : colOf(puzzle, cell);
      return isOnItsSide ? col * rows + row : row * cols + col;
    }
    const size = isOnItsSide ? [cols, rows] : [rows, cols];
    return JSON.stringify([size, kindOf(puzzle).movedClues(puzzle, move)]);
  });
  return [puzzle.kind, variantOf(puzzle)?.key, views.sort()[0]].join();
}
