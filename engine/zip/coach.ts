import { edgesOfPath } from '../geometry';
import { hint, type Hint } from '../hint';
import type { Cell, Marks, ZipPuzzle } from '../puzzle';

/** A hint for a player whose own line is `drawn`, and who has been shown the `proved` marks. */
export function coach({
  puzzle,
  drawn,
  proved,
}: {
  puzzle: ZipPuzzle;
  drawn: Cell[];
  proved: Marks;
}): Hint {
  const lines = edgesOfPath(drawn);
  const further = hint(puzzle, { lines: [...lines, ...proved.lines], crosses: proved.crosses });
  // A wrong turn is measured along the player's own line, not along the pieces that it has met.
  return further.type === 'mistake' ? hint(puzzle, { lines, crosses: [] }) : further;
}
