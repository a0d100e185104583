import { Drawing } from '../core/drawing';
import { edgesOfPath, hasEdge, neighbours } from '../core/geometry';
import type { Cell, Edge, Size } from '../core/puzzle';
import type { Trace } from '../core/seen-grid';

/** A board on which the player draws one path. */
type PathBoard = Size & { start: Cell; walls: Edge[] };

const MOST_TRIES = 20_000;

const waysOn = (board: PathBoard, cell: Cell, free: Set<Cell>) =>
  neighbours(board, cell).filter((next) => free.has(next) && !hasEdge(board.walls, [cell, next]));

/**
 * The player's path from the start. Without connectors, several paths may fill the same cells. It
 * then takes the one that follows the `guides` (earlier ones first) for longest.
 */
function pathOfTrace(board: PathBoard, { filled, links }: Trace, guides: Cell[][]): Cell[] {
  const { start } = board;
  const linked = new Drawing(board, links).follow(start);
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
    const ways = waysOn(board, cell, free);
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
export function createPathFollower() {
  let seen: Cell[] = [];
  return (board: PathBoard, trace: Trace, answer: Cell[]): Cell[] => {
    const { filled } = trace;
    const cleared = seen.findIndex((cell) => !filled.includes(cell));
    const kept = cleared === -1 ? seen : seen.slice(0, cleared);
    // A cell that was fading may have put a wrong turn into `kept`. One move at a time soon shows
    // that, but after several at once the answer is the safer guide, if it fits the filled cells.
    const hasLeapt = filled.length > kept.length + 1;
    const mayBeRight = answer.slice(0, filled.length).every((cell) => filled.includes(cell));
    const path = pathOfTrace(board, trace, hasLeapt && mayBeRight ? [answer] : [kept, answer]);
    const isSure = startsWith(path, kept) || startsWith(answer, path);
    seen = answer.length === 0 ? [] : isSure ? path : kept;
    return path;
  };
}

/** `path`, gone on for as long as every way of taking in all the other filled cells agrees. */
function forcedOnward(board: PathBoard, path: Cell[], filled: Cell[]): Cell[] {
  const free = new Set(filled.filter((cell) => !path.includes(cell)));
  const tried = [...path];
  let agreed: Cell[] | undefined;
  let tries = 0;

  function extend() {
    if (free.size === 0) {
      const parting = agreed?.findIndex((cell, index) => cell !== tried[index]);
      agreed = parting === -1 ? agreed : tried.slice(0, parting);
    }
    for (const next of waysOn(board, tried.at(-1)!, free)) {
      if (agreed?.length === path.length || ++tries > MOST_TRIES) return;
      free.delete(next);
      tried.push(next);
      extend();
      free.add(tried.pop()!);
    }
  }
  extend();
  return (tries <= MOST_TRIES && agreed) || path;
}

/**
 * Gives, at each reading of one game, as much of the player's path as has really been seen, starting
 * from what was seen `before`. Without connectors that is only as far as the cells allow one order.
 * The newest cell waits for the next, as a page may light a cell that the player could go to.
 */
export function createSeenPath(board: PathBoard, before: Cell[]) {
  let [path, sureLength] = [before, before.length];
  return ({ filled, links }: Trace): Cell[] => {
    const linked = new Drawing(board, links).follow(board.start);
    const cleared = path.findIndex((cell, index) => index > 0 && !filled.includes(cell));
    const kept = cleared === -1 ? path : path.slice(0, cleared);
    const isLinked = linked.length >= filled.length || !startsWith(kept, linked);
    path = forcedOnward(board, isLinked ? linked : kept, filled);
    sureLength = Math.max(
      isLinked ? linked.length : Math.min(sureLength, kept.length),
      path.length - (path.length === filled.length ? 1 : 0),
    );
    return path.slice(0, sureLength);
  };
}

const startsWith = (path: Cell[], start: Cell[]) =>
  start.every((cell, index) => cell === path[index]);
