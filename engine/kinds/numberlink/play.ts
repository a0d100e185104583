import { branches, brokenAt, Drawing, looseEnds, unfilledCells } from '../../core/drawing';
import { edgesOfPath, withoutEdges } from '../../core/geometry';
import type { Cell, Edge } from '../../core/puzzle';
import type { Reason } from '../../core/reason';
import { freeStrokes, setOut, type StrokeRules } from '../../play/stroke';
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

  // The part of the cut path that is no longer joined to a number is removed too.
  const arms = drawing.links[to]!.map((first) => drawing.follow(to, first));
  const isAdrift = (arm: Cell[]) => !pairOf(arm) && arms.some(pairOf);
  return withoutEdges(
    kept,
    arms.flatMap((arm) => edgesOfPath(isAdrift(arm) ? arm : arm.slice(0, 2))),
  );
}
