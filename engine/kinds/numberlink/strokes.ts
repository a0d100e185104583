import { Drawing } from '../../core/drawing';
import { edgesOfPath, withoutEdges } from '../../core/geometry';
import type { Cell, Edge } from '../../core/puzzle';
import { freeStrokes, setOut, type StrokeRules } from '../../play/stroke-rules';
import type { NumberlinkPuzzle } from './puzzle';

export const numberlinkStrokes = (puzzle: NumberlinkPuzzle): StrokeRules => ({
  ...freeStrokes(puzzle),
  starts: puzzle.pairs.flat(),
  ends: puzzle.pairs.flat(),
  linesKept: (...stroke) => linesKept(puzzle, ...stroke),
});

/** A path stops at other numbers, and cuts any path in its way. */
function linesKept(puzzle: NumberlinkPuzzle, lines: Edge[], [from, to]: Edge, cameFrom?: Cell) {
  const ends = puzzle.pairs.flat();
  const kept = setOut(puzzle, lines, ends, from, cameFrom);
  if (!kept) return undefined;
  const drawing = new Drawing(puzzle, kept);
  const pairOf = (path: Cell[]) => puzzle.pairs.find((pair) => pair.includes(path.at(-1)!));
  const [own, met] = [drawing.follow(from), drawing.follow(to)];
  if (own.includes(to)) return undefined;
  const [ownPair, metPair] = [pairOf(own), pairOf(ends.includes(to) ? [to] : met)];
  const agree = !ownPair || !metPair || ownPair === metPair;
  if (ends.includes(to)) return agree ? withoutEdges(kept, edgesOfPath(met)) : undefined;
  if (agree && drawing.degree(to) < 2) return kept;

  // What hung from a number by way of the cut cell goes with it.
  const arms = drawing.links[to]!.map((first) => drawing.follow(to, first));
  const isAdrift = (arm: Cell[]) => !pairOf(arm) && arms.some(pairOf);
  return withoutEdges(
    kept,
    arms.flatMap((arm) => edgesOfPath(isAdrift(arm) ? arm : arm.slice(0, 2))),
  );
}
