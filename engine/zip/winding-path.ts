import type { Cell } from '../puzzle';
import type { Random } from '../random';
import { NO_CELL, SIDES, type EdgeId, type Grid } from '../search/grid';

/** A path through every cell, reshaped by "backbite": an end joins a neighbour and cuts it loose. */
export class WindingPath {
  readonly cells: Cell[] = [];
  private readonly stepOf: Int32Array;
  private readonly walled: Uint8Array;

  constructor(
    private readonly grid: Grid,
    private readonly random: Random,
    /** By turns added: how often in a thousand a move is made. */
    private readonly turnOdds: number[],
  ) {
    const { rows, cols } = grid;
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++)
        this.cells.push(row * cols + (row % 2 ? cols - 1 - col : col));
    }
    this.stepOf = new Int32Array(grid.cellCount);
    this.walled = new Uint8Array(grid.edgeCount);
    this.cells.forEach((cell, step) => (this.stepOf[cell] = step));
  }

  wander(moves: number) {
    for (let move = 0; move < moves; move++) this.backbite();
  }

  /** Puts up walls if the path can wriggle clear of them in `moves`, and says whether it could. */
  avoid(walls: EdgeId[], moves: number): boolean {
    const added = walls.filter((wall) => !this.walled[wall]);
    const isCrossed = (wall: EdgeId) =>
      Math.abs(
        this.stepOf[this.grid.firstCell[wall]!]! - this.stepOf[this.grid.secondCell[wall]!]!,
      ) === 1;
    for (const wall of added) this.walled[wall] = 1;
    for (let move = 0; move < moves && added.some(isCrossed); move++) this.backbite();
    if (!added.some(isCrossed)) return true;
    for (const wall of added) this.walled[wall] = 0;
    return false;
  }

  private backbite() {
    const { cells, grid, random } = this;
    const last = cells.length - 1;
    const [endStep, inward] = random.below(2) === 0 ? [0, 1] : [last, -1];
    const side = random.below(SIDES);
    const end = cells[endStep]!;
    const bitten = grid.beside(end, side);
    if (
      bitten === NO_CELL ||
      this.walled[grid.edge(end, side)] ||
      bitten === cells[endStep + inward]
    )
      return;

    const step = this.stepOf[bitten]!;
    const [freed, beyond] = [cells[step - inward]!, cells[step + inward]];
    const gained = turns(cells[endStep + inward], end, bitten) + turns(end, bitten, beyond);
    const lost = turns(cells[step - 2 * inward], freed, bitten) + turns(freed, bitten, beyond);
    if (gained > lost && !random.chance(this.turnOdds[gained - lost]!)) return;
    if (inward === 1) this.reverse(0, step - 1);
    else this.reverse(step + 1, last);
  }

  private reverse(low: number, high: number) {
    const { cells, stepOf } = this;
    for (; low < high; low++, high--) {
      const moved = cells[low]!;
      stepOf[(cells[low] = cells[high]!)] = low;
      stepOf[(cells[high] = moved)] = high;
    }
  }
}

const turns = (before: Cell | undefined, cell: Cell, after: Cell | undefined) =>
  before === undefined || after === undefined || cell - before === after - cell ? 0 : 1;
