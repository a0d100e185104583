import type { Direction } from '../core/geometry';
import type { Cell, Edge, Size } from '../core/puzzle';

/** An edge as the search counts them: 0 up to `grid.edgeCount`. */
export type EdgeId = number;

export const RIGHT = 0;
export const DOWN = 1;
export const LEFT = 2;
export const UP = 3;
export const SIDES = 4;
export const ALL_SIDES = [RIGHT, DOWN, LEFT, UP];
/** By side. */
export const DIRECTIONS: Direction[] = ['right', 'down', 'left', 'up'];
export const NO_CELL = -1;

/** Look-up tables between the cells and the edges of one board size. */
export class Grid implements Size {
  readonly cellCount: number;
  readonly edgeCount: number;
  /** Stands for every side that faces off the board, so that each cell has four edges. */
  readonly rim: EdgeId;
  /** By `cell * SIDES + side`. */
  readonly edgeAt: Int32Array;
  /** By `cell * SIDES + side`; `NO_CELL` off the board. */
  readonly cellBeside: Int32Array;
  /** By edge: the upper or left of its two cells. */
  readonly firstCell: Int32Array;
  readonly secondCell: Int32Array;

  constructor(
    readonly rows: number,
    readonly cols: number,
  ) {
    this.cellCount = rows * cols;
    this.edgeCount = rows * (cols - 1) + cols * (rows - 1);
    this.rim = this.edgeCount;
    this.edgeAt = new Int32Array(this.cellCount * SIDES).fill(this.rim);
    this.cellBeside = new Int32Array(this.cellCount * SIDES).fill(NO_CELL);
    this.firstCell = new Int32Array(this.edgeCount);
    this.secondCell = new Int32Array(this.edgeCount);

    let edge = 0;
    for (let cell = 0; cell < this.cellCount; cell++) {
      if ((cell + 1) % cols !== 0) this.connect(edge++, cell, RIGHT, cell + 1, LEFT);
      if (cell + cols < this.cellCount) this.connect(edge++, cell, DOWN, cell + cols, UP);
    }
  }

  edge(cell: Cell, side: number): EdgeId {
    return cell === NO_CELL ? this.rim : this.edgeAt[cell * SIDES + side]!;
  }

  beside(cell: Cell, side: number): Cell {
    return cell === NO_CELL ? NO_CELL : this.cellBeside[cell * SIDES + side]!;
  }

  idOf([a, b]: Edge): EdgeId {
    return this.edge(Math.min(a, b), Math.abs(a - b) === 1 ? RIGHT : DOWN);
  }

  cellsOf(edge: EdgeId): Edge {
    return [this.firstCell[edge]!, this.secondCell[edge]!];
  }

  private connect(edge: EdgeId, first: Cell, out: number, second: Cell, back: number) {
    this.firstCell[edge] = first;
    this.secondCell[edge] = second;
    this.edgeAt[first * SIDES + out] = this.edgeAt[second * SIDES + back] = edge;
    this.cellBeside[first * SIDES + out] = second;
    this.cellBeside[second * SIDES + back] = first;
  }
}

const KEPT_GRIDS = 8;
const recent: Grid[] = [];

/** Grids never change, and a generator asks for the same one thousands of times. */
export function gridOf({ rows, cols }: Size): Grid {
  for (const grid of recent) if (grid.rows === rows && grid.cols === cols) return grid;
  const grid = new Grid(rows, cols);
  recent.unshift(grid);
  recent.splice(KEPT_GRIDS);
  return grid;
}

/** One of the two things that can be said of an edge: it is a line, or it is crossed out. */
export type Literal = number;

export const line = (edge: EdgeId): Literal => edge * 2;
export const cross = (edge: EdgeId): Literal => edge * 2 + 1;
export const not = (literal: Literal): Literal => literal ^ 1;
export const edgeOf = (literal: Literal): EdgeId => literal >> 1;
export const isLine = (literal: Literal) => (literal & 1) === 0;
