import type { Cell } from '../../../core/puzzle';
import { SIDES, type EdgeId } from '../../../search/grid';
import type { Literal } from '../../../search/literal';
import type { Board } from './pearls';

/** By edge: 1 where an area may spread. */
type Ways = Uint8Array;

export function openWays(board: Board): Ways {
  const ways = new Uint8Array(board.grid.edgeCount + 1);
  for (let edge = 0; edge < board.grid.edgeCount; edge++) if (board.isOpen(edge)) ways[edge] = 1;
  return ways;
}

/** Where the loop goes, or still could. */
export function loopWays(board: Board): Ways {
  const ways = new Uint8Array(board.grid.edgeCount + 1);
  for (let edge = 0; edge < board.grid.edgeCount; edge++) if (!board.isClosed(edge)) ways[edge] = 1;
  return ways;
}

export function areaFrom(
  { grid }: Board,
  ways: Ways,
  start: Cell,
  isSeen = new Uint8Array(grid.cellCount),
): Cell[] {
  const cells = [start];
  isSeen[start] = 1;
  for (let index = 0; index < cells.length; index++)
    for (let at = cells[index]! * SIDES, end = at + SIDES; at < end; at++) {
      const next = grid.cellBeside[at]!;
      if (!ways[grid.edgeAt[at]!] || isSeen[next]) continue;
      isSeen[next] = 1;
      cells.push(next);
    }
  return cells;
}

/** The areas that hold a cell of some sort, smallest first. */
export function areasWith(board: Board, ways: Ways, isSought: (cell: Cell) => boolean): Cell[][] {
  const isSeen = new Uint8Array(board.grid.cellCount);
  const areas: Cell[][] = [];
  for (let cell = 0; cell < board.grid.cellCount; cell++)
    if (!isSeen[cell] && isSought(cell)) areas.push(areaFrom(board, ways, cell, isSeen));
  return areas.sort((a, b) => a.length - b.length);
}

/** The two areas that shutting some doors would part, smaller first. */
export function areasPartedBy(board: Board, ways: Ways, doors: EdgeId[]): Cell[][] | undefined {
  const [first, second] = board.grid.cellsOf(doors[0]!);
  for (const door of doors) ways[door] = 0;
  const areas = [areaFrom(board, ways, first), areaFrom(board, ways, second)];
  for (const door of doors) ways[door] = 1;
  const parts = (door: EdgeId) =>
    areas.every((area) => board.grid.cellsOf(door).some((cell) => area.includes(cell)));
  return !areas[0]!.includes(second) && doors.every(parts)
    ? areas.sort((a, b) => a.length - b.length)
    : undefined;
}

/**
 * By edge: a hash of the circuits that pass it. An area's only door is on none, and has 0. Its only
 * two doors are on the same ones, and are equal. Hashes can clash, so `areasPartedBy` has the last word.
 */
export function circuitHashes(board: Board, ways: Ways): Int32Array {
  const { grid } = board;
  const hashes = new Int32Array(grid.edgeCount);
  const isSeen = new Uint8Array(grid.cellCount);
  const isDone = new Uint8Array(grid.cellCount);
  for (let start = 0; start < grid.cellCount; start++) {
    if (isSeen[start]) continue;
    // Farthest first. Each cell's edges to nearer cells get fresh hashes, but for one that balances them.
    for (const cell of areaFrom(board, ways, start, isSeen).reverse()) {
      let [sum, balancing] = [0, grid.rim];
      for (let side = 0; side < SIDES; side++) {
        const edge = grid.edge(cell, side);
        if (!ways[edge]) continue;
        if (isDone[grid.beside(cell, side)]) sum ^= hashes[edge]!;
        else if (balancing === grid.rim) balancing = edge;
        else sum ^= hashes[edge] = scramble(edge);
      }
      if (balancing !== grid.rim) hashes[balancing] = sum;
      isDone[cell] = 1;
    }
  }
  return hashes;
}

function scramble(edge: EdgeId): number {
  const mixed = Math.imul(edge + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

export const isOnLoop = (board: Board, cell: Cell) =>
  board.clues[cell]! > 0 || board.degree[cell]! > 0;

/** What shows that the loop visits an area: nothing for a pearl, else one of its lines. */
export function whyVisited(board: Board, area: Cell[]): Literal[] | undefined {
  if (area.some((cell) => board.clues[cell])) return [];
  const cell = area.find((each) => board.degree[each]);
  return cell === undefined ? undefined : board.linesAt(cell).slice(0, 1);
}
