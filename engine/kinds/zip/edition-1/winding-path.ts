import type { Cell } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import { NO_CELL, SIDES, type EdgeId, type Grid } from '../../../search/grid';

/** A path through every cell, reshaped by "backbite": an end joins a neighbour and cuts it loose. */
export class WindingPath {
  readonly cells: Cell[] = [];
  private readonly indexOf: Int32Array;
  private readonly walled: Uint8Array;

  constructor(
    private readonly grid: Grid,
    private readonly random: Random,
    /** By turns added: how often in a thousand a bite is made. */
    private readonly turnOdds: number[],
  ) {
    const { rows, cols } = grid;
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++)
        this.cells.push(row * cols + (row % 2 ? cols - 1 - col : col));
    }
    this.indexOf = new Int32Array(grid.cellCount);
    this.walled = new Uint8Array(grid.edgeCount);
    this.cells.forEach((cell, index) => (this.indexOf[cell] = index));
  }

  wander(bites: number) {
    for (let bite = 0; bite < bites; bite++) this.backbite();
  }

  /** Puts up walls if the path can wriggle clear of them in `bites`, and says whether it could. */
  avoid(walls: EdgeId[], bites: number): boolean {
    const added = walls.filter((wall) => !this.walled[wall]);
    const isCrossed = (wall: EdgeId) =>
      Math.abs(
        this.indexOf[this.grid.firstCell[wall]!]! - this.indexOf[this.grid.secondCell[wall]!]!,
      ) === 1;
    for (const wall of added) this.walled[wall] = 1;
    for (let bite = 0; bite < bites && added.some(isCrossed); bite++) this.backbite();
    if (!added.some(isCrossed)) return true;
    for (const wall of added) this.walled[wall] = 0;
    return false;
  }

  private backbite() {
    const { cells, grid, random } = this;
    const last = cells.length - 1;
    const [endIndex, inward] = random.below(2) === 0 ? [0, 1] : [last, -1];
    const side = random.below(SIDES);
    const end = cells[endIndex]!;
    const bitten = grid.beside(end, side);
    if (
      bitten === NO_CELL ||
      this.walled[grid.edge(end, side)] ||
      bitten === cells[endIndex + inward]
    )
      return;

    const index = this.indexOf[bitten]!;
    const [freed, beyond] = [cells[index - inward]!, cells[index + inward]];
    const gained = turns(cells[endIndex + inward], end, bitten) + turns(end, bitten, beyond);
    const lost = turns(cells[index - 2 * inward], freed, bitten) + turns(freed, bitten, beyond);
    if (gained > lost && !random.chance(this.turnOdds[gained - lost]!)) return;
    if (inward === 1) this.reverse(0, index - 1);
    else this.reverse(index + 1, last);
  }

  private reverse(low: number, high: number) {
    const { cells, indexOf } = this;
    for (; low < high; low++, high--) {
      const moved = cells[low]!;
      indexOf[(cells[low] = cells[high]!)] = low;
      indexOf[(cells[high] = moved)] = high;
    }
  }
}

const turns = (before: Cell | undefined, cell: Cell, after: Cell | undefined) =>
  before === undefined || after === undefined || cell - before === after - cell ? 0 : 1;
