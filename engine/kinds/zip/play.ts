import { branches, brokenAt, Drawing, looseEnds, unfilledCells } from '../../core/drawing';
import { edgeKey, edgesOfPath, hasEdge } from '../../core/geometry';
import type { Cell, Edge } from '../../core/puzzle';
import type { Reason } from '../../core/reason';
import { freeStrokes, setOut, type StrokeRules } from '../../play/stroke';
import { fixedEnds, type ZipPuzzle } from './puzzle';
import { zipReason } from './reasons';

export function checkZip(puzzle: ZipPuzzle, lines: Edge[]): Reason[] {
  const drawing = new Drawing(puzzle, lines);
  const { paths, loops } = drawing.strands();
  const walls = new Set(puzzle.walls.map(edgeKey));
  const numberAt = new Map(puzzle.numbers.map((cell, index) => [cell, index + 1]));
  const [first, last] = [puzzle.numbers[0]!, puzzle.numbers.at(-1)!];
  const ends = puzzle.openEnd ? [first] : [first, last];
  // An open end is wherever the path from the 1 stops, once it has met the last number.
  const fromFirst = drawing.follow(first);
  const stops = puzzle.openEnd && fromFirst.includes(last) ? [first, fromFirst.at(-1)!] : ends;
  const outOfOrder = paths
    .flatMap((path) => edgesOfPath(path.filter((cell) => numberAt.has(cell))))
    .filter(([from, to]) => Math.abs(numberAt.get(from)! - numberAt.get(to)!) !== 1);

  return [
    ...brokenAt(lines.filter((line) => walls.has(edgeKey(line))).flat(), zipReason('wall')),
    ...branches(drawing),
    ...brokenAt(
      ends.filter((cell) => drawing.degree(cell) > 1),
      puzzle.openEnd
        ? zipReason('past-end/open-end')
        : zipReason('past-end', { last: puzzle.numbers.length }),
    ),
    ...brokenAt(loops.flat(), zipReason('loop')),
    ...brokenAt(outOfOrder.flat(), zipReason('order')),
    ...looseEnds(drawing, stops),
    ...unfilledCells(drawing),
  ];
}

export const zipStrokes = (puzzle: ZipPuzzle): StrokeRules => ({
  ...freeStrokes(puzzle),
  starts: puzzle.numbers.slice(0, 1),
  ends: fixedEnds(puzzle),
  walls: puzzle.walls,
  linesKept: (...stroke) => linesKept(puzzle, ...stroke),
});

/** The path stops at walls and at itself. */
function linesKept(puzzle: ZipPuzzle, lines: Edge[], [from, to]: Edge, cameFrom?: Cell) {
  const ends = fixedEnds(puzzle);
  if (hasEdge(puzzle.walls, [from, to])) return undefined;
  const kept = setOut(puzzle, lines, ends, from, cameFrom);
  const isFull = kept && new Drawing(puzzle, kept).degree(to) >= (ends.includes(to) ? 1 : 2);
  return isFull ? undefined : kept;
}
