/**
 * The diagonal fill: a quick way to a first answer, after an idea of Thomas Ahle's. It backtracks
 * over the cells one diagonal at a time, from a corner, and draws only linkages that fill the board
 * with no U-turn. Nearly every published answer is one.
 *
 * In such a linkage, the cell diagonally inside a turn holds a number or makes the same turn
 * (`sweep/sweep.ts` says why). That leaves most cells just one tile, and in this order a wrong choice
 * soon fails.
 *
 * Whatever it finds is an answer: each cell has its count of lines, no line leaves the board, and
 * `join` refuses loops and different pairs. Finding nothing proves nothing.
 */

import type { Cell } from '../../../core/puzzle';
import { gridOf, type EdgeId } from '../../../search/grid';
import type { Budget, Outcome } from '../../../search/search';
import { EAST, NORTH, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from '../linkage';
import type { NumberlinkPuzzle } from '../puzzle';
import {
  BY_NORTH,
  BY_NORTH_EAST,
  BY_NORTH_WEST,
  BY_WEST,
  ENDS,
  NOT_EAST,
  NOT_SOUTH,
  STRAIGHTS,
} from './tile-sets';

/** A turn tries this many tiles, and is charged as one decision of the search. */
const TRIES_PER_TURN = 2000;
/** The hardest published board, of 35x48, needs half as many. */
const TURNS_PER_CELL = 1;

/** One corner is often far quicker than another, so the four take turns. */
export function fillDiagonally(puzzle: NumberlinkPuzzle, budget: Budget): EdgeId[] | undefined {
  const fills: Fill[] = [];
  const turns = TURNS_PER_CELL * puzzle.rows * puzzle.cols;
  for (let turn = 0; turn < turns && budget.spend(); turn++) {
    const fill = (fills[turn % 4] ??= new Fill(puzzle, turn));
    const outcome = fill.takeTurn();
    if (outcome !== 'limit') return outcome === 'found' ? fill.lines() : undefined;
  }
  return undefined;
}

/** Cells are numbered with a spare row above and below and a spare column, so every neighbour has an index. */
class Fill {
  private readonly stride: number;
  private readonly tiles: Uint8Array;
  /** By cell: the tiles that the numbers and the rim allow. */
  private readonly allowed: Uint16Array;
  /**
   * By end of a piece of line: its other end, or its pair negated if that is a number. A cell with no
   * line is both ends of its own piece. It is 0 off the board.
   */
  private readonly farEnds: Int16Array;
  /** The old value and the cell of each change to `farEnds`. A cell has two joins, of two changes each. */
  private readonly changes: Int16Array;
  private changeCount = 0;
  private depth = 0;
  /** By depth: the cell, its tiles that are yet to be tried, and `changeCount` on reaching it. */
  private readonly order: Int16Array;
  private readonly untried: Uint16Array;
  private readonly changesBefore: Int32Array;

  /** The two bits of `corner` say how the board is mirrored. */
  constructor(
    private readonly puzzle: NumberlinkPuzzle,
    private readonly corner: number,
  ) {
    const { rows, cols, pairs } = puzzle;
    const stride = (this.stride = cols + 1);
    const size = (rows + 2) * stride + 1;
    const allowed = (this.allowed = new Uint16Array(size));
    const farEnds = (this.farEnds = new Int16Array(size));
    const order = (this.order = new Int16Array(rows * cols));
    this.tiles = new Uint8Array(size);
    this.changes = new Int16Array(8 * size);
    this.untried = new Uint16Array(size);
    this.changesBefore = new Int32Array(size);

    for (let sum = 0, depth = 0; depth < order.length; sum++)
      for (let row = Math.max(0, sum - cols + 1); row <= sum && row < rows; row++) {
        const cell = (row + 1) * stride + sum - row + 1;
        order[depth++] = farEnds[cell] = cell;
        allowed[cell] = STRAIGHTS;
      }
    const numbers = pairs.flat().map((plain) => this.cellFor(plain));
    numbers.forEach((cell, index) => {
      farEnds[cell] = -1 - (index >> 1);
      allowed[cell] = ENDS;
    });
    for (const number of numbers) {
      this.allowTurns(number, SOUTH_EAST, -stride - 1);
      this.allowTurns(number, SOUTH_WEST, -stride + 1);
      this.allowTurns(number, NORTH | EAST, stride - 1);
      this.allowTurns(number, NORTH | WEST, stride + 1);
    }
    for (let row = 1; row <= rows; row++) allowed[row * stride + cols]! &= NOT_EAST;
    for (let col = 1; col <= cols; col++) allowed[rows * stride + col]! &= NOT_SOUTH;
    this.untried[0] = this.fitting(order[0]!);
  }

  takeTurn(): Outcome {
    const { stride, tiles, farEnds, changes, order, untried, changesBefore } = this;
    let { depth } = this;
    for (let tries = 0; tries < TRIES_PER_TURN; tries++) {
      while (!untried[depth]) if (--depth < 0) return 'exhausted';
      while (this.changeCount > changesBefore[depth]!)
        farEnds[changes[--this.changeCount]!] = changes[--this.changeCount]!;
      const cell = order[depth]!;
      // Going straight is tried first, as it is right more often.
      const tile = (tiles[cell] = 31 - Math.clz32(untried[depth]! & STRAIGHTS || untried[depth]!));
      untried[depth]! ^= 1 << tile;
      // The eastern neighbour's turn is a whole diagonal away, but its lines in are now known.
      if (farEnds[cell + 1] && !this.fitting(cell + 1)) continue;
      if (tile & EAST && !this.join(cell, cell + 1)) continue;
      if (tile & SOUTH && !this.join(cell, cell + stride)) continue;
      if (++depth === order.length) return 'found';
      const next = order[depth]!;
      changesBefore[depth] = this.changeCount;
      untried[depth] = this.fitting(next) & BY_NORTH_EAST[tiles[next - stride + 1]!]!;
    }
    this.depth = depth;
    return 'limit';
  }

  lines(): EdgeId[] {
    const grid = gridOf(this.puzzle);
    const lines: EdgeId[] = [];
    for (let edge = 0; edge < grid.edgeCount; edge++) {
      const first = this.cellFor(grid.firstCell[edge]!);
      const second = this.cellFor(grid.secondCell[edge]!);
      const side = Math.abs(first - second) === 1 ? EAST : SOUTH;
      if (this.tiles[Math.min(first, second)]! & side) lines.push(edge);
    }
    return lines;
  }

  private cellFor(plain: Cell): Cell {
    const { rows, cols } = this.puzzle;
    const row = (plain / cols) | 0;
    const col = plain % cols;
    return (
      (this.corner & 1 ? rows - row : row + 1) * this.stride +
      (this.corner & 2 ? cols - col : col + 1)
    );
  }

  /** Allows a turn all along the diagonal that leads out from a number. */
  private allowTurns(number: Cell, turn: number, step: number) {
    for (let cell = number + step; this.farEnds[cell]! > 0; cell += step)
      this.allowed[cell]! |= 1 << turn;
  }

  /** The tiles that fit the earlier diagonals. */
  private fitting(cell: Cell): number {
    const { tiles, stride } = this;
    return (
      this.allowed[cell]! &
      BY_WEST[tiles[cell - 1]!]! &
      BY_NORTH[tiles[cell - stride]!]! &
      BY_NORTH_WEST[tiles[cell - stride - 1]!]!
    );
  }

  private join(cell: Cell, next: Cell): boolean {
    const first = this.farEnds[cell]!;
    const second = this.farEnds[next]!;
    if (first < 0 && second < 0) return first === second;
    if (first === next) return false;
    if (first > 0) this.setFarEnd(first, second);
    if (second > 0) this.setFarEnd(second, first);
    return true;
  }

  private setFarEnd(end: Cell, far: number) {
    this.changes[this.changeCount++] = this.farEnds[end]!;
    this.changes[this.changeCount++] = end;
    this.farEnds[end] = far;
  }
}
