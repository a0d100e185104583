import type { Cell, Size } from '../../../core/puzzle';
import type { Random } from '../../../core/random';

export const [NOTHING, WHITE, BLACK, EMPTY] = [0, 1, 2, 3];
/** How many faces pad the board on each side, so that no index near the rim is out of range. */
const MARGIN = 3;

/**
 * A loop, held as the unit squares ("faces") inside it. Flipping a face on the boundary reshapes
 * the loop without breaking it. Face `f` has the cell with the same index at its top-left corner.
 */
export class Loop {
  readonly faces: number[] = [];
  private readonly stride: number;
  private readonly inside: Uint8Array;
  /** The eight faces around one, in order, from the one above. */
  private readonly ring: Int32Array;
  /** The cells whose pearl a flip can change: the face's corners and their neighbours. */
  private readonly affected: Int32Array;

  constructor(
    private readonly size: Size,
    random: Random,
  ) {
    const stride = (this.stride = size.cols + 2 * MARGIN);
    this.inside = new Uint8Array(stride * (size.rows + 2 * MARGIN));
    for (let row = 0; row < size.rows - 1; row++) {
      for (let col = 0; col < size.cols - 1; col++)
        this.faces.push(this.indexOf(row * size.cols + col));
    }
    this.ring = Int32Array.of(
      -stride,
      1 - stride,
      1,
      stride + 1,
      stride,
      stride - 1,
      -1,
      -stride - 1,
    );
    this.affected = Int32Array.of(
      -stride,
      1 - stride,
      -1,
      0,
      1,
      2,
      stride - 1,
      stride,
      stride + 1,
      stride + 2,
      2 * stride,
      2 * stride + 1,
    );
    this.flip(random.pick(this.faces));
  }

  /**
   * A flip leaves one simple loop exactly when the ring round the face changes between inside and
   * outside twice, and the face shares a side with both.
   */
  canFlip(face: number): boolean {
    const { inside, ring } = this;
    let changes = 0;
    let unlikeSides = 0;
    for (let slot = 0; slot < 8; slot++) {
      changes += inside[face + ring[slot]!]! ^ inside[face + ring[(slot + 1) & 7]!]!;
      if (slot % 2 === 0) unlikeSides += inside[face + ring[slot]!]! ^ inside[face]!;
    }
    return changes === 2 && unlikeSides > 0 && unlikeSides < 4;
  }

  flip(face: number) {
    this.inside[face]! ^= 1;
  }

  /** The total `worth` of what the cells around a face could hold. */
  worthAround(face: number, worth: number[]): number {
    let total = 0;
    for (let slot = 0; slot < 12; slot++) total += worth[this.clueAt(face + this.affected[slot]!)]!;
    return total;
  }

  /**
   * The pearl that a cell earns, which is the one whose rule the loop obeys there; or `NOTHING`; or
   * `EMPTY` if the loop misses it.
   */
  clueOf(cell: Cell): number {
    return this.clueAt(this.indexOf(cell));
  }

  goesRight = (cell: Cell) => this.right(this.indexOf(cell)) === 1;
  goesDown = (cell: Cell) => this.down(this.indexOf(cell)) === 1;

  private clueAt(index: number): number {
    const { stride } = this;
    const right = this.right(index);
    const left = this.right(index - 1);
    const down = this.down(index);
    if (right && left) return this.right(index + 1) && this.right(index - 2) ? NOTHING : WHITE;
    if (right || left) {
      const across = this.right(right ? index + 1 : index - 2);
      return across && this.down(down ? index + stride : index - 2 * stride) ? BLACK : NOTHING;
    }
    if (!down) return EMPTY;
    return this.down(index + stride) && this.down(index - 2 * stride) ? NOTHING : WHITE;
  }

  private right(index: number) {
    return this.inside[index]! ^ this.inside[index - this.stride]!;
  }

  private down(index: number) {
    return this.inside[index]! ^ this.inside[index - 1]!;
  }

  private indexOf(cell: Cell) {
    const { cols } = this.size;
    return (Math.floor(cell / cols) + MARGIN) * this.stride + (cell % cols) + MARGIN;
  }
}
