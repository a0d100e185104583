import { shadeOf } from '../core/geometry';
import type { Cell } from '../core/puzzle';
import { exitsOf } from './connectivity';
import { cross, line, SIDES, type EdgeId, type Literal } from './grid';
import type { Propagator } from './propagator';
import type { Conflict } from './rules';

/** Finds a region whose dark and light cells can no longer be paired off. */
export function findImbalance(propagator: Propagator): Conflict | undefined {
  const matching = new Matching(propagator);
  const cells = matching.starved;
  if (!cells) return undefined;
  const premises = matching.premisesOf(cells, shadeOf(propagator.grid, cells[0]!));
  return { rule: 'checkerboard', cells, premises };
}

/**
 * Every line joins a dark cell of the checkerboard to a light one. So where every cell must be
 * filled, the open edges must be able to meet all the cells' needs at once: a bipartite matching.
 */
class Matching {
  /** By edge: 1 where the matching uses it. */
  private readonly chosen: Uint8Array;
  /** By cell: the lines that it still lacks. */
  private readonly lacking: Uint8Array;
  private readonly isDark: Uint8Array;
  private readonly arrivedBy: Int32Array;
  private readonly reachedFrom: Int32Array;
  private searches = 0;
  /** A region whose needs cannot be met, if there is one. */
  readonly starved: Cell[] | undefined;

  constructor(private readonly propagator: Propagator) {
    const { grid, trail, rules } = propagator;
    this.chosen = new Uint8Array(grid.edgeCount);
    this.lacking = rules.degrees.slice();
    this.isDark = this.lacking.map((_, cell) => shadeOf(grid, cell));
    this.arrivedBy = new Int32Array(grid.cellCount);
    this.reachedFrom = new Int32Array(grid.cellCount);
    for (let edge = 0; edge < grid.edgeCount; edge++) if (trail.hasLine(edge)) this.supply(edge);
    for (let edge = 0; edge < grid.edgeCount; edge++) {
      const wanted = this.lacking[grid.firstCell[edge]!] && this.lacking[grid.secondCell[edge]!];
      if (wanted && trail.isOpen(edge)) this.supply(edge);
    }
    this.starved = this.complete();
  }

  /**
   * Whether an augmenting path can leave `from` by an open edge. From a cell of the `giving` shade
   * it needs an edge that the matching does not use, and from the other shade one that it does.
   */
  private canShift(edge: EdgeId, from: Cell, giving: number): boolean {
    const gains = this.isDark[from] === giving;
    return this.propagator.trail.isOpen(edge) && gains === (this.chosen[edge] === 0);
  }

  /**
   * The literals that make a starved region fail: the crosses on the exits of its `giving` shade,
   * and the lines on the exits of the other shade.
   */
  premisesOf(region: Cell[], giving: number): Literal[] {
    const { grid, trail } = this.propagator;
    return exitsOf(grid, region).flatMap(({ edge, inside }) => {
      const literal = this.isDark[inside] === giving ? cross(edge) : line(edge);
      return trail.holds[literal] ? [literal] : [];
    });
  }

  private supply(edge: EdgeId) {
    const { firstCell, secondCell } = this.propagator.grid;
    this.chosen[edge] = 1;
    this.lacking[firstCell[edge]!]!--;
    this.lacking[secondCell[edge]!]!--;
  }

  private complete(): Cell[] | undefined {
    for (let cell = 0; cell < this.lacking.length; cell++) {
      while (this.lacking[cell]! > 0) {
        const starved = this.augment(cell);
        if (starved) return starved;
      }
    }
    return undefined;
  }

  /**
   * Gives `start` one more line along an augmenting path. If there is none, returns the region that
   * was searched.
   */
  private augment(start: Cell): Cell[] | undefined {
    const { edgeAt, cellBeside } = this.propagator.grid;
    const giving = this.isDark[start]!;
    const region = [start];
    this.reachedFrom[start] = ++this.searches;
    for (const cell of region) {
      for (let slot = cell * SIDES, end = slot + SIDES; slot < end; slot++) {
        const other = cellBeside[slot]!;
        if (!this.canShift(edgeAt[slot]!, cell, giving)) continue;
        if (this.reachedFrom[other] === this.searches) continue;
        this.reachedFrom[other] = this.searches;
        this.arrivedBy[other] = edgeAt[slot]!;
        if (this.isDark[other] !== giving && this.lacking[other]) {
          this.shift(start, other);
          return undefined;
        }
        region.push(other);
      }
    }
    return region;
  }

  private shift(start: Cell, end: Cell) {
    const { firstCell, secondCell } = this.propagator.grid;
    this.lacking[start]!--;
    this.lacking[end]!--;
    for (let cell = end; cell !== start;) {
      const edge = this.arrivedBy[cell]!;
      this.chosen[edge]! ^= 1;
      cell = firstCell[edge] === cell ? secondCell[edge]! : firstCell[edge]!;
    }
  }
}
