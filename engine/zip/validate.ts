import { validateClueCells } from '../clue-cells';
import { isCell, isEdge } from '../geometry';
import { reason, type Reason, type ZipPuzzle } from '../puzzle';

export function validateZip(puzzle: ZipPuzzle): Reason | undefined {
  const { numbers, walls } = puzzle;
  if (!Array.isArray(numbers) || !Array.isArray(walls)) {
    return reason('malformed', 'A Zip board needs a list of numbers and a list of walls.');
  }
  const misplaced = validateClueCells(puzzle, numbers, 'number');
  if (misplaced) return misplaced;
  if (numbers.length < 2) {
    return reason('too-few-numbers', 'A Zip board needs at least the numbers 1 and 2.', [
      ...numbers,
    ]);
  }
  for (const wall of walls as unknown[]) {
    if (isEdge(puzzle, wall)) continue;
    const cells = Array.isArray(wall) ? wall.filter((cell) => isCell(puzzle, cell)) : [];
    return reason('bad-wall', 'A wall must lie between two neighbouring cells.', cells);
  }
  return undefined;
}
