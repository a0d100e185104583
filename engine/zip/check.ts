import { branches, brokenAt, emptyCells, looseEnds } from '../broken-rules';
import { Drawing } from '../drawing';
import { edgeKey, edgesOfPath } from '../geometry';
import type { Edge, Reason, ZipPuzzle } from '../puzzle';

export function checkZip(puzzle: ZipPuzzle, lines: Edge[]): Reason[] {
  const drawing = new Drawing(puzzle, lines);
  const { paths, loops } = drawing.strands();
  const walls = new Set(puzzle.walls.map(edgeKey));
  const numberAt = new Map(puzzle.numbers.map((cell, index) => [cell, index + 1]));
  const ends = [puzzle.numbers[0]!, puzzle.numbers.at(-1)!];
  const outOfOrder = paths
    .flatMap((path) => edgesOfPath(path.filter((cell) => numberAt.has(cell))))
    .filter(([from, to]) => Math.abs(numberAt.get(from)! - numberAt.get(to)!) !== 1);

  return [
    ...brokenAt(
      lines.filter((line) => walls.has(edgeKey(line))).flat(),
      'wall',
      'The line may not cross a wall.',
    ),
    ...branches(drawing),
    ...brokenAt(
      ends.filter((cell) => drawing.degree(cell) > 1),
      'past-end',
      `The line must start on 1 and end on ${puzzle.numbers.length}.`,
    ),
    ...brokenAt(loops.flat(), 'loop', 'The line may not close a loop.'),
    ...brokenAt(outOfOrder.flat(), 'order', 'The line must pass the numbers in order.'),
    ...looseEnds(drawing, ends),
    ...emptyCells(drawing),
  ];
}
