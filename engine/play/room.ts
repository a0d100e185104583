import { Drawing } from '../drawing';
import { edgesOfPath, hasEdge, withoutEdges } from '../geometry';
import type { Cell, Edge, NumberlinkPuzzle, Puzzle, ZipPuzzle } from '../puzzle';

/**
 * The lines that stay when a new one is drawn along `edge`, or nothing if it may not be.
 * `cameFrom` is the cell before, in the middle of a stroke.
 */
export function makeRoom(
  puzzle: Puzzle,
  lines: Edge[],
  edge: Edge,
  cameFrom?: Cell,
): Edge[] | undefined {
  switch (puzzle.kind) {
    case 'pearl':
      return lines;
    case 'zip':
      return roomInZip(puzzle, lines, edge, cameFrom);
    case 'numberlink':
      return roomInNumberlink(puzzle, lines, edge, cameFrom);
  }
}

/**
 * The lines that stay when a stroke sets out along one of them. Going towards the number that a
 * line grew from rubs it out from its tip; going away from that number only retraces it.
 */
export function rubOut(puzzle: Puzzle, lines: Edge[], [from, to]: Edge): Edge[] {
  const drawing = new Drawing(puzzle, lines);
  const other = drawing.links[from]!.find((cell) => cell !== to);
  const behind = other === undefined ? [from] : drawing.follow(from, other);
  const [rootAhead, rootBehind] = [drawing.follow(from, to), behind].map((arm) =>
    rootsOf(puzzle).includes(arm.at(-1)!),
  );
  if (rootBehind && !rootAhead) return lines;
  return withoutEdges(lines, edgesOfPath(rootAhead && !rootBehind ? [to, ...behind] : [from, to]));
}

function rootsOf(puzzle: Puzzle): Cell[] {
  if (puzzle.kind === 'pearl') return [];
  return puzzle.kind === 'zip' ? puzzle.numbers.slice(0, 1) : puzzle.pairs.flat();
}

/** The line stops at walls and at itself. */
function roomInZip(puzzle: ZipPuzzle, lines: Edge[], [from, to]: Edge, cameFrom?: Cell) {
  const ends = [puzzle.numbers[0]!, puzzle.numbers.at(-1)!];
  if (hasEdge(puzzle.walls, [from, to])) return undefined;
  const kept = setOut(puzzle, lines, ends, from, cameFrom);
  const isFull = kept && new Drawing(puzzle, kept).degree(to) >= (ends.includes(to) ? 1 : 2);
  return isFull ? undefined : kept;
}

/** A path stops at other numbers, and cuts any path in its way. */
function roomInNumberlink(
  puzzle: NumberlinkPuzzle,
  lines: Edge[],
  [from, to]: Edge,
  cameFrom?: Cell,
) {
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

/** Setting out from a full cell gives up the line that left it. A stroke cannot run on through an end. */
function setOut(puzzle: Puzzle, lines: Edge[], ends: Cell[], from: Cell, cameFrom?: Cell) {
  const drawing = new Drawing(puzzle, lines);
  const isEnd = ends.includes(from);
  if (drawing.degree(from) < (isEnd ? 1 : 2)) return lines;
  if (isEnd && cameFrom !== undefined) return undefined;
  const arms = drawing.links[from]!.filter((first) => first !== cameFrom).map((first) =>
    drawing.follow(from, first),
  );
  // Of two arms, the one that leads to the earliest end stays: in Zip, the way back to 1.
  const rank = (arm: Cell[]) =>
    ends.includes(arm.at(-1)!) ? ends.indexOf(arm.at(-1)!) : ends.length;
  const dropped = arms.sort((a, b) => rank(a) - rank(b)).at(-1)!;
  return withoutEdges(lines, edgesOfPath(dropped));
}
