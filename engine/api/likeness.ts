import { colOf, range, rowOf } from '../core/geometry';
import type { Cell } from '../core/puzzle';
import { kindOf, type Puzzle } from '../kinds/light';
import { formatVariant } from './format';

/** A key that two puzzles share just if one is the other, turned, mirrored or relabelled. */
export function likenessOf(puzzle: Puzzle): string {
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
  return [puzzle.kind, formatVariant(puzzle), views.sort()[0]].join();
}
