import type { Cell } from '../../../core/puzzle';
import { NO_CELL, SIDES, type Grid } from '../../../search/grid';
import type { Figure } from './figure';

/**
 * The propagator's strengths. Each of the first four adds one of the first four techniques, and the
 * last adds probing.
 */
export const [WAYS_OUT, NO_LOOP, ORDER, NOT_BOTH, PROBING] = [0, 1, 2, 3, 4];

/** A set of sides has a bit for each. This is how many there are in each set. */
const SIDE_COUNTS = Uint8Array.of(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
const lowestSide = (sides: number) => 31 - Math.clz32(sides & -sides);
/** Cells are held in bytes, and no cell is in the queue twice. */
const QUEUE_MASK = 255;

/**
 * A fast estimate of what the grader would do. It keeps no reasons and allocates nothing, so
 * thousands of paths can be tried on one figure. In place of the whole-board techniques it probes:
 * it supposes a mark, propagates a few lines, and sees if a rule breaks.
 */
export class ZipPropagator {
  /** How many lines are still to be drawn. */
  missing = 0;
  /** How many probes have led to a line. */
  probes = 0;
  /** By cell: how many more lines it must get. */
  readonly lacks: Uint8Array;
  private readonly openSides: Uint8Array;
  /** By loose end or empty cell: the other end of its strand, and the nearest number along it. */
  private readonly mate: Uint8Array;
  private readonly number: Uint8Array;
  /** The four arrays above are views of this one, so that a single copy undoes a probe. */
  private readonly board: Uint8Array;
  private readonly blank: Uint8Array;
  private readonly saved: Uint8Array;
  /**
   * By cell: the sides that the path uses, and those that need no further probe until the board
   * changes.
   */
  private readonly pathSides: Uint8Array;
  private readonly triedSides: Uint8Array;
  /** By side: what to add to a cell to get its neighbour. */
  private readonly steps: Int32Array;
  private readonly queue = new Uint8Array(QUEUE_MASK + 1);
  private readonly isQueued = new Uint8Array(QUEUE_MASK + 1);
  private head = 0;
  private tail = 0;
  private strength = WAYS_OUT;

  constructor(
    grid: Grid,
    private readonly figure: Figure,
  ) {
    const { cellCount, cols } = grid;
    this.board = new Uint8Array(4 * cellCount);
    const part = (index: number) => this.board.subarray(index * cellCount, (index + 1) * cellCount);
    this.lacks = part(0).fill(2);
    this.openSides = part(1);
    this.mate = part(2);
    this.number = part(3);
    for (let cell = 0; cell < cellCount; cell++) {
      this.mate[cell] = cell;
      for (let side = 0; side < SIDES; side++)
        if (grid.beside(cell, side) !== NO_CELL && !figure.isWalled[grid.edge(cell, side)])
          this.openSides[cell]! |= 1 << side;
    }
    this.blank = this.board.slice();
    this.saved = this.board.slice();
    this.pathSides = new Uint8Array(cellCount);
    this.triedSides = new Uint8Array(cellCount);
    this.steps = Int32Array.of(1, cols, -1, -cols);
  }

  /** Clears the board, and numbers the figure along a path. */
  start(path: Cell[]) {
    this.board.set(this.blank);
    let count = 0;
    for (const cell of path) if (this.figure.isNumbered[cell]) this.number[cell] = ++count;
    this.lacks[path[0]!] = this.lacks[path.at(-1)!] = 1;
    this.missing = path.length - 1;
    this.probes = 0;
  }

  /** Propagates as far as it can at a strength below `PROBING`. */
  deduce(strength: number) {
    this.strength = strength;
    for (let cell = 0; cell < this.lacks.length; cell++) if (this.lacks[cell]) this.disturb(cell);
    this.propagate(0);
  }

  /**
   * Goes on by probes of about `depth` lines. Only a mark that disagrees with the path can fail, so
   * no other is probed.
   */
  probe(path: Cell[], depth: number) {
    const { board, saved, openSides, pathSides, triedSides } = this;
    pathSides.fill(0);
    for (let index = 1; index < path.length; index++) {
      const step = path[index]! - path[index - 1]!;
      const side = (step === 1 || step === -1 ? 0 : 1) + (step < 0 ? 2 : 0);
      pathSides[path[index - 1]!]! |= 1 << side;
      pathSides[path[index]!]! |= 1 << (side ^ 2);
    }
    triedSides.fill(0);
    saved.set(board);
    for (let cell = 0, idle = 0; this.missing > 0 && idle < path.length;) {
      const untried = openSides[cell]! & ~triedSides[cell]!;
      if (!untried) {
        if (++cell === path.length) cell = 0;
        idle++;
        continue;
      }
      const side = lowestSide(untried);
      const isLine = (pathSides[cell]! & (1 << side)) > 0;
      const { missing } = this;
      const holds = this.mark(cell, side, !isLine) && this.propagate(Math.max(0, missing - depth));
      while (this.head !== this.tail) this.nextCell();
      board.set(saved);
      this.missing = missing;
      if (holds) continue;
      this.mark(cell, side, isLine);
      this.propagate(0);
      saved.set(board);
      triedSides.fill(0);
      if (this.missing < missing) this.probes++;
      idle = 0;
    }
  }

  private disturb(cell: Cell) {
    if (this.isQueued[cell] || !(this.lacks[cell]! | this.openSides[cell]!)) return;
    this.isQueued[cell] = 1;
    this.queue[this.tail++ & QUEUE_MASK] = cell;
  }

  private nextCell(): Cell {
    const cell = this.queue[this.head++ & QUEUE_MASK]!;
    this.isQueued[cell] = 0;
    return cell;
  }

  /**
   * Draws what follows, and stops once fewer than `floor` lines are missing. Returns false if a
   * rule breaks.
   */
  private propagate(floor: number): boolean {
    while (this.head !== this.tail && this.missing >= floor)
      if (!this.examine(this.nextCell())) return false;
    return true;
  }

  private examine(cell: Cell): boolean {
    const { steps } = this;
    const open = this.openSides[cell]!;
    const lacking = this.lacks[cell]!;
    const spare = SIDE_COUNTS[open]! - lacking;
    if (spare < 0) return false;
    if (spare === 0 || lacking < 2 || this.number[cell]) {
      for (let sides = open; sides; sides &= sides - 1) {
        const side = lowestSide(sides);
        if (spare === 0) {
          if (!this.mark(cell, side, true)) return false;
        } else if (!lacking || this.clashes(cell, cell + steps[side]!))
          this.mark(cell, side, false);
      }
    }
    if (lacking < 2 || spare !== 1 || this.strength < NOT_BOTH || this.openSides[cell] !== open)
      return true;
    for (let sides = open; sides; sides &= sides - 1) {
      const pair = open ^ (sides & -sides);
      const one = cell + steps[lowestSide(pair)]!;
      const other = cell + steps[31 - Math.clz32(pair)]!;
      // If the cell has a number, that separates its neighbours' numbers, so only a loop can forbid
      // using both sides.
      if (this.number[cell] ? this.mate[one] === other : this.clashes(one, other))
        return this.mark(cell, lowestSide(sides), true);
    }
    return true;
  }

  /** Whether joining two cells would close a loop or skip a number. */
  private clashes(one: Cell, other: Cell): boolean {
    if (this.mate[one] === other) return this.strength >= NO_LOOP;
    const own = this.number[one]!;
    const theirs = this.number[other]!;
    return own > 0 && theirs > 0 && this.strength >= ORDER && Math.abs(own - theirs) > 1;
  }

  /** Gives false if a line there breaks a rule. */
  private mark(cell: Cell, side: number, isLine: boolean): boolean {
    const { lacks, mate, number, openSides } = this;
    const other = cell + this.steps[side]!;
    openSides[cell]! ^= 1 << side;
    openSides[other]! ^= 1 << (side ^ 2);
    this.disturb(cell);
    this.disturb(other);
    // A wrong mark that follows from a probe that did not fail is unlikely to fail itself, so it is
    // skipped.
    if (isLine !== (this.pathSides[cell]! & (1 << side)) > 0) {
      this.triedSides[cell]! |= 1 << side;
      this.triedSides[other]! |= 1 << (side ^ 2);
    }
    if (!isLine) return true;
    if (!lacks[cell] || !lacks[other] || this.clashes(cell, other)) return false;
    lacks[cell]!--;
    lacks[other]!--;
    this.missing--;
    const end = mate[cell]!;
    const otherEnd = mate[other]!;
    this.moveEnd(end, otherEnd, number[other]!);
    this.moveEnd(otherEnd, end, number[cell]!);
    return true;
  }

  private moveEnd(end: Cell, mate: Cell, number: number) {
    const { openSides } = this;
    this.mate[end] = mate;
    this.number[end] ||= number;
    this.disturb(end);
    for (let sides = openSides[end]!; sides; sides &= sides - 1) {
      const beside = end + this.steps[lowestSide(sides)]!;
      if (SIDE_COUNTS[openSides[beside]!] === 3) this.disturb(beside);
    }
  }
}
