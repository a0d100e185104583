import { allCells } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { Position } from '../../../techniques/position';
import type { ZipPuzzle } from '../puzzle';
import { Areas } from './areas';

/** The search for two routes gives up after this many cells, and takes it that both fit. */
const MOST_TRIES = 200;
const NOTHING: ReadonlySet<Cell> = new Set();

/** The ways that a leg can go: from a loose end of its number, through unclaimed cells, to the next's. */
export class Routes {
  private readonly ways: Cell[][];
  private readonly ends: Cell[][];

  constructor(
    position: Position<ZipPuzzle>,
    private readonly areas: Areas,
  ) {
    this.ends = position.puzzle.numbers.map((_, index) => areas.endsOf(index + 1));
    this.ways = allCells(position.grid).map((cell) =>
      position
        .edgesAt(cell)
        .filter((edge) => !position.isClosed(edge))
        .map((edge) => position.across(edge, cell)),
    );
  }

  /** With both its ends. It keeps off the `taken` cells. */
  shortest(leg: number, taken = NOTHING): Cell[] | undefined {
    const { owners } = this.areas;
    const before = new Map<Cell, Cell | undefined>(
      this.ends[leg - 1]!.map((end) => [end, undefined]),
    );
    for (const cell of before.keys())
      for (const next of this.ways[cell]!) {
        if (owners[next] === leg + 1) {
          const route = [next];
          for (let each: Cell | undefined = cell; each !== undefined; each = before.get(each))
            route.push(each);
          return route.reverse();
        }
        if (!owners[next] && !taken.has(next) && !before.has(next)) before.set(next, cell);
      }
    return undefined;
  }

  /** The loose ends of a number's line, and the unclaimed cells that it can reach past the `taken` ones. */
  reachOf(number: number, taken: ReadonlySet<Cell>): Cell[] {
    const reached = new Set(this.ends[number - 1]);
    for (const cell of reached)
      for (const next of this.ways[cell]!)
        if (!this.areas.owners[next] && !taken.has(next)) reached.add(next);
    return [...reached];
  }

  /** False only if every route for one leg leaves none for the other. */
  fitTogether(leg: number, other: number): boolean {
    const { owners } = this.areas;
    const taken = new Set<Cell>();
    let tries = 0;
    const fitsFrom = (cell: Cell): boolean => {
      if (++tries > MOST_TRIES) return true;
      if (!this.shortest(other, taken)) return false;
      return this.ways[cell]!.some((next) => {
        if (owners[next]) return owners[next] === leg + 1;
        // A route that passes beside itself has a short cut, which would leave the other more room.
        if (taken.has(next) || this.ways[next]!.some((each) => each !== cell && taken.has(each)))
          return false;
        taken.add(next);
        const fits = fitsFrom(next);
        taken.delete(next);
        return fits;
      });
    };
    return this.ends[leg - 1]!.some(fitsFrom);
  }
}
