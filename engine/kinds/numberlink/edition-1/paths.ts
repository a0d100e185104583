import type { Cell } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import { NO_CELL, SIDES, type Grid } from '../../../search/grid';

/** Paths that cover a board, none touching itself. Their ends wriggle into each other's cells. */
export class PathCover {
  /** By path number. A path that has been merged into another is left empty. */
  readonly paths: Cell[][] = [];
  readonly pathAt: Int32Array;
  readonly living: number[] = [];

  constructor(
    readonly grid: Grid,
    private readonly random: Random,
  ) {
    this.pathAt = new Int32Array(grid.cellCount);
    for (let cell = 0; cell < grid.cellCount; cell++) {
      this.paths.push([cell]);
      this.living.push((this.pathAt[cell] = cell));
    }
  }

  /**
   * One end of a path takes a neighbouring cell, with all of that cell's path to one side of it.
   * What is left must be `shortest` cells or more, or nothing at all if `mayMerge`.
   */
  wriggle(id: number, shortest: number, mayMerge: boolean) {
    const { grid, random, pathAt } = this;
    const path = this.paths[id]!;
    const choice = random.below(SIDES * 4);
    const atStart = (choice & 4) === 0;
    const end = atStart ? path[0]! : path[path.length - 1]!;
    const target = grid.cellBeside[end * SIDES + (choice & 3)]!;
    if (target === NO_CELL || pathAt[target] === id) return;

    const victimId = pathAt[target]!;
    const victim = this.paths[victimId]!;
    const cut = victim.indexOf(target);
    const [first, last] = (choice & 8) === 0 ? [0, cut] : [cut, victim.length - 1];
    const left = victim.length - (last - first + 1);
    if (left === 0 ? !mayMerge : left < shortest) return;
    for (let index = first; index <= last; index++) {
      if (this.neighboursIn(victim[index]!, id) !== (index === cut ? 1 : 0)) return;
    }

    const taken = victim.splice(first, last - first + 1);
    if (taken[0] !== target) taken.reverse();
    if (atStart) path.reverse();
    for (const cell of taken) pathAt[path[path.push(cell) - 1]!] = id;
    if (left === 0) this.living.splice(this.living.indexOf(victimId), 1);
  }

  private neighboursIn(cell: Cell, id: number): number {
    let count = 0;
    for (let slot = cell * SIDES, end = slot + SIDES; slot < end; slot++) {
      const other = this.grid.cellBeside[slot]!;
      if (other !== NO_CELL && this.pathAt[other] === id) count++;
    }
    return count;
  }
}
