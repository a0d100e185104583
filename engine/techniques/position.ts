import { edgesOfPath } from '../core/geometry';
import type { AnyPuzzle, Cell, Edge } from '../core/puzzle';
import {
  ALL_SIDES,
  cross,
  edgeOf,
  Grid,
  gridOf,
  isLine,
  line,
  NO_CELL,
  SIDES,
  type EdgeId,
  type Literal,
} from '../search/grid';

/** What a kind's clues ask of each cell. */
export interface Layout {
  /**
   * By cell: the fewest and the most lines that it may end with. A cell whose `least` is 0 ends
   * with no lines or with `most`.
   */
  least: Uint8Array;
  most: Uint8Array;
  /** By cell: its clue as the kind counts them, or 0. */
  clues: Int16Array;
  walls: Edge[];
}

const [UNMARKED, LINE, CROSS] = [0, 1, 2];

/**
 * A board as a player sees it: clues, walls and marks. An edge beside a cell that has all its lines
 * counts as closed even with no cross, since a player needs none to see that.
 */
export class Position<P extends AnyPuzzle = AnyPuzzle> {
  readonly grid: Grid;
  readonly clues: Int16Array;
  /** By cell: how many lines it has. */
  readonly degree: Uint8Array;
  /** In the order they were made. */
  readonly marks: Literal[] = [];
  private readonly states: Uint8Array;
  /** By edge. The rim counts as one. */
  private readonly walls: Uint8Array;

  constructor(
    readonly puzzle: P,
    readonly layout: Layout,
  ) {
    this.grid = gridOf(puzzle);
    this.clues = layout.clues;
    this.degree = new Uint8Array(this.grid.cellCount);
    this.states = new Uint8Array(this.grid.edgeCount + 1);
    this.walls = new Uint8Array(this.grid.edgeCount + 1);
    this.walls[this.grid.rim] = 1;
    for (const wall of layout.walls) this.walls[this.grid.idOf(wall)] = 1;
  }

  mark(literal: Literal) {
    this.marks.push(literal);
    this.states[edgeOf(literal)] = isLine(literal) ? LINE : CROSS;
    if (isLine(literal)) this.addToDegrees(edgeOf(literal), 1);
  }

  /** Takes back all but the first `count` marks. */
  keepMarks(count: number) {
    while (this.marks.length > count) {
      const literal = this.marks.pop()!;
      this.states[edgeOf(literal)] = UNMARKED;
      if (isLine(literal)) this.addToDegrees(edgeOf(literal), -1);
    }
  }

  hasLine(edge: EdgeId) {
    return this.states[edge] === LINE;
  }

  isWall(edge: EdgeId) {
    return this.walls[edge] === 1;
  }

  isFull(cell: Cell) {
    return this.degree[cell]! >= this.layout.most[cell]!;
  }

  /** Whether a line could still be drawn there. */
  isOpen(edge: EdgeId) {
    return (
      this.states[edge] === UNMARKED &&
      !this.isWall(edge) &&
      !this.isFull(this.grid.firstCell[edge]!) &&
      !this.isFull(this.grid.secondCell[edge]!)
    );
  }

  isClosed(edge: EdgeId) {
    return !this.hasLine(edge) && !this.isOpen(edge);
  }

  /** The marks that close an edge: none for a wall or the rim, else its cross or a full cell's lines. */
  whyClosed(edge: EdgeId): Literal[] {
    if (this.isWall(edge)) return [];
    if (this.states[edge] === CROSS) return [cross(edge)];
    // If both cells are full, use the one that was filled first, since it depends on less
    // reasoning.
    const [lines, others] = this.grid
      .cellsOf(edge)
      .filter((cell) => this.isFull(cell))
      .map((cell) => this.linesAt(cell));
    const lastOf = (some: Literal[]) =>
      Math.max(...some.map((each) => this.marks.lastIndexOf(each)));
    return others && lastOf(others) < lastOf(lines!) ? others : lines!;
  }

  /** How many more lines a cell must get. */
  lacks(cell: Cell): number {
    const degree = this.degree[cell]!;
    const least = this.layout.least[cell]! || (degree > 0 ? this.layout.most[cell]! : 0);
    return Math.max(0, least - degree);
  }

  countOpenAt(cell: Cell): number {
    let count = 0;
    for (let side = 0; side < SIDES; side++) if (this.isOpen(this.grid.edge(cell, side))) count++;
    return count;
  }

  edgesAt(cell: Cell): EdgeId[] {
    return ALL_SIDES.map((side) => this.grid.edge(cell, side));
  }

  openAt(cell: Cell): EdgeId[] {
    return this.edgesAt(cell).filter((edge) => this.isOpen(edge));
  }

  linesAt(cell: Cell): Literal[] {
    return this.edgesAt(cell)
      .filter((edge) => this.hasLine(edge))
      .map(line);
  }

  /** All that shows which of a cell's sides are open: its lines, and what closes the others. */
  marksAround(cell: Cell): Literal[] {
    const closed = this.edgesAt(cell).filter((edge) => this.isClosed(edge));
    return [...this.linesAt(cell), ...closed.flatMap((edge) => this.whyClosed(edge))];
  }

  across(edge: EdgeId, cell: Cell): Cell {
    return this.grid.firstCell[edge]! + this.grid.secondCell[edge]! - cell;
  }

  /** The cell that a line from `cell` leads to, other than `previous`; else `NO_CELL`. */
  onward(cell: Cell, previous = NO_CELL): Cell {
    for (let side = 0; side < SIDES; side++) {
      const next = this.grid.beside(cell, side);
      if (next !== previous && this.hasLine(this.grid.edge(cell, side))) return next;
    }
    return NO_CELL;
  }

  /** The cells along the lines from `start`, away from `behind`, until they end or come round. */
  follow(start: Cell, behind = NO_CELL): Cell[] {
    const cells = [start];
    for (let next = this.onward(start, behind); next !== NO_CELL && next !== start;) {
      cells.push(next);
      if (this.degree[next]! > 2) break;
      next = this.onward(next, cells.at(-2));
    }
    return cells;
  }

  /** The whole strand that a cell lies on, from end to end. A loop starts anywhere. */
  strandAt(cell: Cell): Cell[] {
    const outward = this.follow(cell);
    return this.degree[cell]! < 2 || this.degree[outward.at(-1)!]! > 1
      ? outward
      : this.follow(outward.at(-1)!);
  }

  /** The lines that join some cells, in a row along a strand. */
  linesAlong(cells: Cell[]): Literal[] {
    return edgesOfPath(cells).map((edge) => line(this.grid.idOf(edge)));
  }

  private addToDegrees(edge: EdgeId, change: number) {
    this.degree[this.grid.firstCell[edge]!]! += change;
    this.degree[this.grid.secondCell[edge]!]! += change;
  }
}
