import { Drawing } from '../../core/drawing';
import { edgesOfPath, hasEdge, neighbours } from '../../core/geometry';
import type { Cell, Edge } from '../../core/puzzle';
import type { ZipPuzzle } from './puzzle';

/** What a page shows of the player's path. */
export interface Trace {
  filled: Cell[];
  /** The connectors that could be made out, perhaps none. */
  links: Edge[];
}

const MOST_TRIES = 20_000;

/**
 * The player's path from the 1. Without connectors, several paths may fill the same cells. It
 * then takes the one that follows the `guides` (earlier ones first) for longest.
 */
export function pathOfTrace(puzzle: ZipPuzzle, { filled, links }: Trace, guides: Cell[][]): Cell[] {
  const start = puzzle.numbers[0]!;
  const linked = new Drawing(puzzle, links).follow(start);
  if (linked.length >= filled.length) return linked;

  const free = new Set(filled);
  const nextOn = guides.map((guide) => new Map(edgesOfPath(guide)));
  const rank = (from: Cell, to: Cell) => [...nextOn.map((next) => next.get(from)), to].indexOf(to);
  const path: Cell[] = [];
  let longest = linked;
  let tries = 0;

  function extend(cell: Cell): boolean {
    free.delete(cell);
    if (path.push(cell) > longest.length) longest = [...path];
    const ways = neighbours(puzzle, cell).filter(
      (next) => free.has(next) && !hasEdge(puzzle.walls, [cell, next]),
    );
    if (free.size === 0 || ++tries > MOST_TRIES) return true;
    if (ways.sort((a, b) => rank(cell, a) - rank(cell, b)).some(extend)) return true;
    free.add(path.pop()!);
    return false;
  }
  extend(start);
  return longest;
}

/**
 * Gives the player's path at each reading of one game, whose `answer` is empty until it is known.
 * An order that was seen is kept to. One that was only guessed is never held against the player.
 */
export function createFollower() {
  let seen: Cell[] = [];
  return (puzzle: ZipPuzzle, trace: Trace, answer: Cell[]): Cell[] => {
    const { filled } = trace;
    const cleared = seen.findIndex((cell) => !filled.includes(cell));
    const kept = cleared === -1 ? seen : seen.slice(0, cleared);
    // A cell in mid-fade may have been misread, and a leap hides the moves that would have shown it.
    const hasLeapt = filled.length > kept.length + 1;
    const mayBeRight = answer.slice(0, filled.length).every((cell) => filled.includes(cell));
    const path = pathOfTrace(puzzle, trace, hasLeapt && mayBeRight ? [answer] : [kept, answer]);
    const isSure = startsWith(path, kept) || startsWith(answer, path);
    seen = answer.length === 0 ? [] : isSure ? path : kept;
    return path;
  };
}

export const startsWith = (path: Cell[], start: Cell[]) =>
  start.every((cell, index) => cell === path[index]);
