import type { Cell } from '../../../core/puzzle';
import { NO_CELL, SIDES } from '../../../search/grid';
import type { PathCover } from './paths';

/**
 * Looks for two neighbouring paths that could be rerouted within their own cells, which would give
 * the puzzle a second linkage. It is a quick filter before the proof: what it finds is real, but
 * it does not find everything.
 */
export class DetourFinder {
  /** By cell: the trial for which it is free. */
  private readonly freeIn: Int32Array;
  private readonly seenIn: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;
  private trial = 0;
  private search = 0;

  constructor(private readonly cover: PathCover) {
    const { cellCount } = cover.grid;
    this.freeIn = new Int32Array(cellCount);
    this.seenIn = new Int32Array(cellCount);
    this.cameFrom = new Int32Array(cellCount);
    this.queue = new Int32Array(cellCount);
  }

  /** A path that, together with path `id`, has a detour. */
  partnerOf(id: number): number | undefined {
    return this.neighboursOf(id).find((other) => this.reroutes(id, other));
  }

  private neighboursOf(id: number): number[] {
    const { grid, paths, pathAt } = this.cover;
    const found: number[] = [];
    for (const cell of paths[id]!) {
      for (let slot = cell * SIDES, end = slot + SIDES; slot < end; slot++) {
        const other = grid.cellBeside[slot]!;
        if (other !== NO_CELL && pathAt[other] !== id && !found.includes(pathAt[other]!))
          found.push(pathAt[other]!);
      }
    }
    return found;
  }

  /** Lifts two paths and lays each again by its shortest way. Says whether the first moved. */
  private reroutes(first: number, second: number): boolean {
    this.trial++;
    for (const id of [first, second]) {
      const path = this.cover.paths[id]!;
      for (let index = 1; index < path.length - 1; index++) this.freeIn[path[index]!] = this.trial;
    }
    return this.lay(first) === 'moved' && this.lay(second) !== 'blocked';
  }

  private lay(id: number): 'moved' | 'same' | 'blocked' {
    const { freeIn, seenIn, cameFrom, queue, trial } = this;
    const { grid, paths, pathAt } = this.cover;
    const [start, goal] = [paths[id]![0]!, paths[id]!.at(-1)!];
    const search = ++this.search;
    queue[0] = start;
    for (let next = 0, size = 1; next < size; next++) {
      const cell: Cell = queue[next]!;
      for (let slot = cell * SIDES, end = slot + SIDES; slot < end; slot++) {
        const other = grid.cellBeside[slot]!;
        if (other === goal) {
          let moved = false;
          for (let taken = cell; taken !== start; taken = cameFrom[taken]!) {
            freeIn[taken] = 0;
            moved ||= pathAt[taken] !== id;
          }
          return moved ? 'moved' : 'same';
        }
        if (other === NO_CELL || freeIn[other] !== trial || seenIn[other] === search) continue;
        seenIn[other] = search;
        cameFrom[other] = cell;
        queue[size++] = other;
      }
    }
    return 'blocked';
  }
}
