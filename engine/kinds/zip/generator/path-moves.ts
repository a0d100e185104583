import { allCells, colOf, rowOf } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import { DOWN, NO_CELL, RIGHT, SIDES, type Grid } from '../../../search/grid';
import type { Figure } from './figure';

const BACKBITES_PER_CELL = 2;
/** Enough rounds of backbites to leave no trace of the starting snake. */
const FEWEST_ROUNDS = 3;
const MOST_BACKBITES_TO_A_NUMBER = 60;
const SPLICE_TRIES = 8;

/**
 * Makes paths that fill a figure's board and end on its numbers, and the small changes to them that
 * the annealer tries.
 */
export class PathMoves {
  constructor(
    readonly grid: Grid,
    readonly figure: Figure,
    private readonly random: Random,
  ) {}

  /**
   * Starts from a snake that ignores the walls. No move adds a wall crossing, so random moves
   * gradually remove them. Returns nothing if that stalls.
   */
  firstPath(): Cell[] | undefined {
    const { grid, figure } = this;
    let path = allCells(grid).map((cell) =>
      rowOf(grid, cell) % 2 ? cell + grid.cols - 1 - 2 * colOf(grid, cell) : cell,
    );
    const mostIdleRounds = Math.max(4, grid.cellCount >> 4);
    for (let round = 0, fewest = Infinity, idle = 0; idle < mostIdleRounds; round++, idle++) {
      path.reverse();
      for (let backbites = BACKBITES_PER_CELL * grid.cellCount; backbites > 0; backbites--)
        this.backbite(path);
      let crossings = 0;
      for (let index = 0; index < path.length - 1; index++) {
        if (!figure.isWalled[grid.idOf([path[index]!, path[index + 1]!])]) continue;
        crossings++;
        path = this.rewired(path, index) ?? this.rewired(path, index) ?? path;
      }
      if (crossings < fewest) [fewest, idle] = [crossings, 0];
      if (crossings > 0 || round < FEWEST_ROUNDS) continue;
      const half = this.withEndMoved(path);
      const whole = half && this.withEndMoved(half.reverse());
      if (whole) return whole;
    }
    return undefined;
  }

  /**
   * The path after backbites have moved its last cell onto a number. That may be the same number,
   * by another route.
   */
  withEndMoved(path: Cell[]): Cell[] | undefined {
    const moved = [...path];
    for (let backbites = 0; backbites < MOST_BACKBITES_TO_A_NUMBER; backbites++)
      if (this.backbite(moved) && this.figure.isNumbered[moved.at(-1)!]) return moved;
    return undefined;
  }

  /**
   * If the move at `index` runs beside another move of the path, joins their four cells the other
   * way. That usually cuts off a loop, which is spliced back in elsewhere.
   */
  rewired(path: Cell[], index: number): Cell[] | undefined {
    const side = this.sideOf(path[index]!, path[index + 1]!);
    const facing = path.indexOf(this.through(path[index]!, side));
    const next = this.through(path[index + 1]!, side);
    if (facing < 0) return undefined;
    const runsAlong = path[facing + 1] === next;
    if (!runsAlong && path[facing - 1] !== next) return undefined;
    const other = runsAlong ? facing : facing - 1;
    const from = Math.min(index, other) + 1;
    const rest = [...path];
    const piece = rest.splice(from, Math.abs(index - other));
    if (!runsAlong) return this.spliced(rest, piece);
    rest.splice(from, 0, ...piece.reverse());
    return rest;
  }

  private spliced(path: Cell[], loop: Cell[]): Cell[] | undefined {
    for (let tries = 0; tries < SPLICE_TRIES; tries++) {
      const cut = this.random.below(loop.length);
      const side = this.sideOf(loop[cut]!, loop.at(cut - 1)!);
      const facing = path.indexOf(this.through(loop[cut]!, side));
      const next = this.through(loop.at(cut - 1)!, side);
      const isAhead = path[facing + 1] === next;
      if (facing < 0 || (!isAhead && path[facing - 1] !== next)) continue;
      const opened = loop.slice(cut).concat(loop.slice(0, cut));
      path.splice(isAhead ? facing + 1 : facing, 0, ...(isAhead ? opened : opened.reverse()));
      return path;
    }
    return undefined;
  }

  /** Backbite: the last cell joins a neighbour, and the cell after that becomes the last. */
  private backbite(path: Cell[]): boolean {
    let high = path.length - 1;
    const neighbour = this.through(path[high]!, this.random.below(SIDES));
    if (neighbour === NO_CELL || neighbour === path[high - 1]) return false;
    for (let low = path.lastIndexOf(neighbour) + 1; low < high; low++, high--) {
      const moved = path[low]!;
      path[low] = path[high]!;
      path[high] = moved;
    }
    return true;
  }

  /** One of the two sides at right angles to a move. */
  private sideOf(from: Cell, to: Cell): number {
    return (Math.abs(to - from) === 1 ? DOWN : RIGHT) + 2 * this.random.below(2);
  }

  private through(cell: Cell, side: number): Cell {
    const { grid } = this;
    return this.figure.isWalled[grid.edge(cell, side)] ? NO_CELL : grid.beside(cell, side);
  }
}
