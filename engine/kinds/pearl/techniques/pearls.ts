import type { Cell } from '../../../core/puzzle';
import type { Reason } from '../../../core/reason';
import {
  DIRECTIONS,
  DOWN,
  line,
  NO_CELL,
  RIGHT,
  type EdgeId,
  type Literal,
} from '../../../search/grid';
import type { Position } from '../../../techniques/position';
import type { Finding } from '../../../techniques/technique';
import type { PearlPuzzle } from '../puzzle';

export type Board = Position<PearlPuzzle>;

export const [WHITE, BLACK] = [1, 2];
export const isWhite = (board: Board, cell: Cell) =>
  cell !== NO_CELL && board.clues[cell] === WHITE;
export const isBlack = (board: Board, cell: Cell) =>
  cell !== NO_CELL && board.clues[cell] === BLACK;

/** An axis is named by either of its two sides. */
export const AXES = [RIGHT, DOWN];
export const opposite = (side: number) => side ^ 2;
export const crosswise = (side: number) => side ^ 1;

export const moveOf = (side: number) => DIRECTIONS[side]!;
export const courseOf = (axis: number) => (axis % 2 ? 'from top to bottom' : 'from side to side');

/** The two edges of a line that goes straight through a cell. */
export const through = ({ grid }: Board, cell: Cell, axis: number): EdgeId[] => [
  grid.edge(cell, axis),
  grid.edge(cell, opposite(axis)),
];

/** The edge by which a line from `cell` would go straight on through its neighbour. */
export const beyond = ({ grid }: Board, cell: Cell, side: number) =>
  grid.edge(grid.beside(cell, side), side);

/** The two edges of a black pearl's line on one side. */
export const arm = (board: Board, cell: Cell, side: number): EdgeId[] => [
  board.grid.edge(cell, side),
  beyond(board, cell, side),
];

/** Whether a black pearl may still leave by either side of an axis. */
export const isUndecided = (board: Board, cell: Cell, axis: number) =>
  !board.hasLine(board.grid.edge(cell, axis)) &&
  !board.hasLine(board.grid.edge(cell, opposite(axis)));

/**
 * A finding that draws those of the edges that have no line yet. It gives nothing if one is closed,
 * since a `breachAt` reports that.
 */
export function forceLines(
  board: Board,
  edges: EdgeId[],
  uses: Literal[],
  reason: () => Reason,
): Finding | undefined {
  if (edges.some((edge) => board.isClosed(edge))) return undefined;
  const marks = edges.filter((edge) => !board.hasLine(edge)).map(line);
  if (marks.length === 0) return undefined;
  // The sentence describes all the edges, so the lines already drawn count as premises. A
  // supposition then shows where they came from.
  const others = edges.filter((edge) => board.hasLine(edge)).map(line);
  return { marks, uses: [...uses, ...others], reason: reason() };
}

/** The side of a cell that has a line, where it has just one. */
export function sideOfLine(board: Board, cell: Cell): number {
  let side = 0;
  while (!board.hasLine(board.grid.edge(cell, side))) side++;
  return side;
}

/** A closed edge of the two that lead straight through a cell. */
export function closedOn(board: Board, cell: Cell, axis: number): EdgeId | undefined {
  const [front, back] = [board.grid.edge(cell, axis), board.grid.edge(cell, opposite(axis))];
  return board.isClosed(front) ? front : board.isClosed(back) ? back : undefined;
}

/** The marks that leave a black pearl no room for two straight moves on one side, if any do. */
export function whyNoArm(board: Board, cell: Cell, side: number): Literal[] | undefined {
  const { grid } = board;
  const next = grid.beside(cell, side);
  const [first, second] = [grid.edge(cell, side), grid.edge(next, side)];
  if (second === grid.rim || isBlack(board, next)) return [];
  for (let turn = crosswise(side) % 2; turn < 4; turn += 2)
    if (board.hasLine(grid.edge(next, turn))) return [line(grid.edge(next, turn))];
  if (board.isClosed(first)) return board.whyClosed(first);
  return board.isClosed(second) ? board.whyClosed(second) : undefined;
}

/** The marks that would keep a line from a white pearl straight in the next cell, if any do. */
export function whyNoTurn(board: Board, cell: Cell, side: number): Literal[] | undefined {
  const next = board.grid.beside(cell, side);
  if (isWhite(board, next)) return [];
  const onward = board.grid.edge(next, side);
  if (board.hasLine(onward)) return [line(onward)];
  const turns = through(board, next, crosswise(side));
  return turns.every((edge) => board.isClosed(edge))
    ? turns.flatMap((edge) => board.whyClosed(edge))
    : undefined;
}
