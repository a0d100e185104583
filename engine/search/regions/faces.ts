import type { Cell } from '../../core/puzzle';
import type { Deducer } from '../deducer';

/**
 * The faces of the board: the gaps between its edges that are not crossed out. Each corner of a
 * cell lies in one face, and a cross merges the faces at its two ends.
 */
export class Faces {
  private readonly parent: Int32Array;
  private readonly cols: number;

  constructor({ grid, trail }: Deducer) {
    const { rows, cols } = grid;
    const stride = cols + 1;
    this.cols = cols;
    const onRim = (corner: number) =>
      corner < stride ||
      corner >= rows * stride ||
      corner % stride === 0 ||
      corner % stride === cols;
    this.parent = new Int32Array((rows + 1) * stride).map((_, corner) =>
      onRim(corner) ? 0 : corner,
    );
    for (let edge = 0; edge < grid.edgeCount; edge++) {
      if (!trail.hasCross(edge)) continue;
      const corner = this.topLeftOf(grid.secondCell[edge]!);
      const upright = grid.secondCell[edge]! - grid.firstCell[edge]! === 1;
      this.parent[this.find(corner)] = this.find(corner + (upright ? stride : 1));
    }
  }

  around(cell: Cell): number[] {
    const corner = this.topLeftOf(cell);
    const below = corner + this.cols + 1;
    return [this.find(corner), this.find(corner + 1), this.find(below), this.find(below + 1)];
  }

  private topLeftOf(cell: Cell) {
    return cell + Math.floor(cell / this.cols);
  }

  private find(corner: number): number {
    const { parent } = this;
    while (parent[corner] !== corner) corner = parent[corner] = parent[parent[corner]!]!;
    return corner;
  }
}
