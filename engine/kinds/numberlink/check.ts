import { branches, brokenAt, unfilledCells, looseEnds } from '../../core/broken-rules';
import { Drawing } from '../../core/drawing';
import type { Edge } from '../../core/puzzle';
import type { Reason } from '../../core/reason';
import type { NumberlinkPuzzle } from './puzzle';
import { numberlinkReason } from './reasons';

export function checkNumberlink(puzzle: NumberlinkPuzzle, lines: Edge[]): Reason[] {
  const drawing = new Drawing(puzzle, lines);
  const { paths, loops } = drawing.strands();
  const ends = puzzle.pairs.flat();
  const pairAt = new Map(ends.map((cell, index) => [cell, index >> 1]));
  const mismatched = paths
    .map((path) => path.filter((cell) => pairAt.has(cell)))
    .filter((met) => met.some((cell) => pairAt.get(cell) !== pairAt.get(met[0]!)));
  const unjoined = puzzle.pairs.filter(([from, to]) => !drawing.follow(from).includes(to));

  return [
    ...branches(drawing),
    ...brokenAt(
      ends.filter((cell) => drawing.degree(cell) > 1),
      numberlinkReason('past-end'),
    ),
    ...brokenAt(mismatched.flat(), numberlinkReason('mismatch')),
    ...brokenAt(loops.flat(), numberlinkReason('loop')),
    ...brokenAt(unjoined.flat(), numberlinkReason('unjoined')),
    ...looseEnds(drawing, ends),
    ...(puzzle.emptyCells ? [] : unfilledCells(drawing)),
  ];
}
