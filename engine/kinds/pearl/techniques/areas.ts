import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { cross, line, not, SIDES, type EdgeId, type Literal } from '../../../search/grid';
import {
  drawn,
  marksEnclosing,
  openEdges,
  type Finding,
  type Technique,
} from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';
import type { Board } from './pearls';

/** By edge: 1 where an area may spread. */
type Ways = Uint8Array;

function openWays(board: Board): Ways {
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

/**
 * The two areas that closing some edges would separate, smaller first. Returns nothing if they stay
 * joined.
 */
function areasPartedBy(board: Board, ways: Ways, doors: EdgeId[]): Cell[][] | undefined {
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
 * By edge: a hash of the set of cycles that pass through it. An area's only opening is on no cycle,
 * so its hash is 0. If an area has just two openings, they are on the same cycles, so their hashes
 * are equal. Hashes can collide, so callers confirm with `areasPartedBy`.
 */
function circuitHashes(board: Board, ways: Ways): Int32Array {
  const { grid } = board;
  const hashes = new Int32Array(grid.edgeCount);
  const isSeen = new Uint8Array(grid.cellCount);
  const isDone = new Uint8Array(grid.cellCount);
  for (let start = 0; start < grid.cellCount; start++) {
    if (isSeen[start]) continue;
    // Work from the farthest cell inwards. Each edge to a nearer cell gets a fresh hash, except
    // one, which makes the XOR of the cell's edges 0.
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

/**
 * The marks that show that the loop visits an area: none if it has a pearl, else one of its lines.
 * Returns nothing if it need not.
 */
export function whyVisited(board: Board, area: Cell[]): Literal[] | undefined {
  if (area.some((cell) => board.clues[cell])) return [];
  const cell = area.find((each) => board.degree[each]);
  return cell === undefined ? undefined : board.linesAt(cell).slice(0, 1);
}

const looseEnds = (count: number) => `${count} loose ${count === 1 ? 'end' : 'ends'}`;

const sayCrossings = defineReasons({
  'crossings/odd': ({ count }: { count: number }) =>
    `The lit area has ${looseEnds(count)}, and ends join in pairs. So one must leave by the only opening, the ringed gap.`,
  'crossings/even': ({ count }: { count: number }) =>
    `The lit area’s ${count} loose ends must pair up. A line through its only opening, the ringed gap, would leave one over.`,
  'crossings/empty':
    'The ringed gap is the lit area’s only opening. The loop could get in but not out, so cross it out.',
  'crossings/shut': ({ count }: { count: number }) =>
    `shut ${looseEnds(count)} in the lit area, and ends can only join in pairs`,
});

const countEnds = (board: Board, cells: Cell[]) =>
  cells.reduce((count, cell) => count + (board.degree[cell]! % 2), 0);

const marksShowing = (board: Board, cells: Cell[]) => [
  ...cells.flatMap((cell) => board.linesAt(cell)),
  ...marksEnclosing(board, cells),
];

export const crossings: Technique<PearlPuzzle> = {
  code: 'crossings',
  name: 'Count the crossings',
  lesson:
    'The loop crosses the border of any area an even number of times, as it leaves as often as it enters. When an area has one opening left, count the loose ends inside. An odd number needs the opening, and an even number cannot use it.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [13, 17, 22], black: [10] },
    marks: drawn([
      [21, 22, 23],
      [16, 17, 18],
      [10, 11, 12],
    ]),
  },
  sentences: sayCrossings.sentences,
  findAll(board) {
    const ways = openWays(board);
    const hashes = circuitHashes(board, ways);
    return openEdges(board).flatMap((door) => {
      const cells = hashes[door] === 0 && areasPartedBy(board, ways, [door])?.[0];
      if (!cells) return [];
      const count = countEnds(board, cells);
      const key = count % 2 ? 'crossings/odd' : count > 0 ? 'crossings/even' : 'crossings/empty';
      const mark = count % 2 ? line(door) : cross(door);
      return {
        marks: [mark],
        tried: not(mark),
        uses: marksShowing(board, cells),
        reason: sayCrossings(key, { count, cells }),
      };
    });
  },
  breach(board) {
    const cells = areasWith(board, openWays(board), (cell) => board.degree[cell] === 1).find(
      (area) => countEnds(board, area) % 2,
    );
    return (
      cells && {
        uses: marksShowing(board, cells),
        reason: sayCrossings('crossings/shut', { count: countEnds(board, cells), cells }),
      }
    );
  },
};

const sayBottleneck = defineReasons({
  bottleneck:
    'The loop must visit both the lit area and the rest of the board. Only the two dashed openings join them, so it uses both.',
});

export const bottleneck: Technique<PearlPuzzle> = {
  code: 'bottleneck',
  name: 'One way in, one way out',
  lesson:
    'If an area holds a pearl or a piece of line, and so does the rest of the board, the loop must go in and come out again. When only two openings join them, it uses both.',
  example: {
    puzzle: { kind: 'pearl', rows: 5, cols: 5, white: [13, 17, 22], black: [10] },
    marks: drawn([
      [21, 22, 23],
      [16, 17, 18],
      [1, 0, 5, 10, 11, 12],
    ]),
  },
  sentences: sayBottleneck.sentences,
  findAll(board) {
    const ways = loopWays(board);
    const hashes = circuitHashes(board, ways);
    const alike = new Map<number, EdgeId>();
    const findings: Finding[] = [];
    for (const door of openEdges(board)) {
      const other = alike.get(hashes[door]!);
      alike.set(hashes[door]!, door);
      // Skip two openings that share a cell. They separate nothing useful, or an easier technique
      // finds them.
      if (
        other === undefined ||
        new Set([door, other].flatMap((edge) => board.grid.cellsOf(edge))).size < 4
      )
        continue;
      const [cells, rest] = areasPartedBy(board, ways, [door, other]) ?? [];
      const inside = cells && whyVisited(board, cells);
      const outside = inside && whyVisited(board, rest!);
      if (outside)
        findings.push({
          marks: [line(other), line(door)],
          uses: [...marksEnclosing(board, cells), ...inside, ...outside],
          reason: sayBottleneck('bottleneck', { cells }),
          spans: [other, door].map((edge) => board.grid.cellsOf(edge)),
        });
    }
    return findings;
  },
};
