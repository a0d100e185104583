import { Drawing } from '../../core/drawing';
import { hasEdge } from '../../core/geometry';
import type { Cell, Edge } from '../../core/puzzle';
import { freeStrokes, setOut, type StrokeRules } from '../../play/stroke-rules';
import { fixedEnds, type ZipPuzzle } from './puzzle';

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
