import { allCells } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { NO_CELL, SIDES } from '../../../search/grid';
import {
  drawn,
  marksEnclosing,
  ruleOutLines,
  type Breach,
  type Technique,
} from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import { areasWith, isOnLoop, loopWays, whyVisited } from './areas';
import type { Board } from './pearls';

const say = defineReasons({
  'pocket/cut-off': 'leave part of the loop sealed in the lit area, away from the rest',
  'pocket/one-door':
    'leave the lit area only one entrance, the circled cell. The loop cannot pass through that twice, to go in and come out',
});

/**
 * Finds a part of the board that the loop must visit, but that is joined to the rest by one cell or
 * none. This is Tarjan's search for cut vertices. It keeps its own stack, since a board may have
 * thousands of cells.
 */
function findPocket(board: Board): { cells: Cell[]; door?: Cell } | undefined {
  const { cellCount, cellBeside, edgeAt } = board.grid;
  const ways = loopWays(board);
  let [start, total] = [NO_CELL, 0];
  for (let cell = 0; cell < cellCount; cell++)
    if (isOnLoop(board, cell) && total++ === 0) start = cell;
  if (total === 0) return undefined;
  const [walk, stack] = [[start], [start]];
  /** By cell: its place in the walk, from 1. */
  const places = new Int16Array(cellCount);
  /**
   * By cell, over its subtree: the earliest place that it lies beside, and how many of its cells
   * the loop must visit.
   */
  const [earliest, visited] = [new Int16Array(cellCount), new Int16Array(cellCount)];
  const sidesTried = new Uint8Array(cellCount);
  places[start] = earliest[start] = visited[start] = 1;
  let pocket: { cells: Cell[]; door: Cell } | undefined;
  while (stack.length > 0) {
    const cell = stack[stack.length - 1]!;
    if (sidesTried[cell]! < SIDES) {
      const at = cell * SIDES + sidesTried[cell]!++;
      if (!ways[edgeAt[at]!]) continue;
      const next = cellBeside[at]!;
      if (places[next]) earliest[cell] = Math.min(earliest[cell]!, places[next]);
      else {
        places[next] = earliest[next] = walk.push(next);
        visited[next] = Number(isOnLoop(board, next));
        stack.push(next);
      }
      continue;
    }
    stack.pop();
    const door = stack[stack.length - 1];
    if (door === undefined) break;
    earliest[door] = Math.min(earliest[door]!, earliest[cell]!);
    visited[door]! += visited[cell]!;
    if (
      earliest[cell]! >= places[door]! &&
      visited[cell] &&
      visited[cell] + Number(isOnLoop(board, door)) < total
    )
      pocket ??= { cells: walk.slice(places[cell]! - 1), door };
  }
  return visited[start]! < total
    ? { cells: areasWith(board, ways, (cell) => isOnLoop(board, cell))[0]! }
    : pocket;
}

function breach(board: Board): Breach | undefined {
  const pocket = findPocket(board);
  if (!pocket) return undefined;
  const doors = pocket.door === undefined ? [] : [pocket.door];
  const taken = new Set([...pocket.cells, ...doors]);
  const others = allCells(board.grid).filter((cell) => !taken.has(cell));
  const [cells, rest] =
    others.length < pocket.cells.length ? [others, pocket.cells] : [pocket.cells, others];
  return {
    uses: [
      ...marksEnclosing(board, cells, doors),
      ...whyVisited(board, cells)!,
      ...whyVisited(board, rest)!,
    ],
    reason: say(doors.length > 0 ? 'pocket/one-door' : 'pocket/cut-off', { cells }),
    ...(doors.length > 0 && { named: doors }),
  };
}

export const onePiece: Technique<PearlPuzzle> = {
  code: 'pocket',
  name: 'Keep it in one piece',
  lesson:
    'Every pearl and every piece of line must end up on the same loop, so never seal some of them off from the rest. One entrance is not enough either, as the loop must get back out.',
  example: {
    puzzle: { kind: 'pearl', rows: 6, cols: 6, white: [9, 11, 13, 22, 32], black: [15, 30, 33] },
    marks: drawn([
      [18, 24, 30, 31, 32, 33, 27, 21],
      [4, 5, 11, 17],
      [12, 13, 14, 15],
    ]),
  },
  sentences: say.sentences,
  breach,
  findAll: (board) => ruleOutLines(board, breach),
};
