import { Drawing } from '../drawing';
import { edgesOfPath, hasEdge, neighbours } from '../geometry';
import type { Cell, Edge, ZipPuzzle } from '../puzzle';

/** What a page shows of the player's line. */
export interface Trace {
  filled: Cell[];
  /** The connectors that could be made out, perhaps none. */
  links: Edge[];
}

const STEP_LIMIT = 20_000;

/**
 * The player's line from the 1. Without connectors, several lines may fill the same cells. It
 * then takes the one that follows the `guides` (earlier ones first) for longest.
 */
export function lineOf(puzzle: ZipPuzzle, { filled, links }: Trace, guides: Cell[][]): Cell[] {
  const start = puzzle.numbers[0]!;
  const linked = new Drawing(puzzle, links).follow(start);
  if (linked.length >= filled.length) return linked;

  const free = new Set(filled);
  const nextOn = guides.map((guide) => new Map(edgesOfPath(guide)));
  const rank = (from: Cell, to: Cell) => [...nextOn.map((next) => next.get(from)), to].indexOf(to);
  const line: Cell[] = [];
  let longest = linked;
  let steps = 0;

  function extend(cell: Cell): boolean {
    free.delete(cell);
    if (line.push(cell) > longest.length) longest = [...line];
    const ways = neighbours(puzzle, cell).filter(
      (next) => free.has(next) && !hasEdge(puzzle.walls, [cell, next]),
    );
    if (free.size === 0 || ++steps > STEP_LIMIT) return true;
    if (ways.sort((a, b) => rank(cell, a) - rank(cell, b)).some(extend)) return true;
    free.add(line.pop()!);
    return false;
  }
  extend(start);
  return longest;
}
