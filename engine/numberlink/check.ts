import { branches, brokenAt, emptyCells, looseEnds } from '../broken-rules';
import { Drawing } from '../drawing';
import type { Edge, NumberlinkPuzzle, Reason } from '../puzzle';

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
      'past-end',
      'A path must stop at its number.',
    ),
    ...brokenAt(mismatched.flat(), 'mismatch', 'A path must join two of the same number.'),
    ...brokenAt(loops.flat(), 'loop', 'A path may not close a loop.'),
    ...brokenAt(unjoined.flat(), 'unjoined', 'Every pair must be joined.'),
    ...looseEnds(drawing, ends),
    ...emptyCells(drawing),
  ];
}
