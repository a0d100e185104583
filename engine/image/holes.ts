import { Refused } from '../core/reason';
import type { Plane } from './plane';
import { imageReason } from './reasons';

export const [PAPER, INK, HOLE] = [0, 1, 2];

/** A pixel is ink if no channel is lighter than this. */
const INK_LEVEL = 105;
const SHORTEST_HOLE = 4;

export interface Hole {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * Sorts pixels into ink, paper, and small holes in the ink, such as the digits on a disc.
 * Paper is gathered as runs along each row, and runs that touch are merged, in one pass.
 */
export function findHoles(plane: Plane): { mask: Uint8Array; holes: Hole[] } {
  const { width, height } = plane.pixels;
  const mask = inkMask(plane);
  const runs = new Runs();
  let above = 0;
  for (let y = 0; y < height; y++) {
    const rowStart = runs.count;
    const row = mask.subarray(y * width, (y + 1) * width);
    for (let left = row.indexOf(PAPER); left !== -1;) {
      const stop = row.indexOf(INK, left);
      const right = stop === -1 ? width : stop;
      const run = runs.add(y, left, right);
      while (above < rowStart && runs.right[above]! <= left) above++;
      for (let other = above; other < rowStart && runs.left[other]! < right; other++)
        runs.merge(other, run);
      left = row.indexOf(PAPER, right);
    }
    above = rowStart;
  }

  // Even on a board of three cells a side, a number is under a fifth of its width.
  const largest = Math.min(width, height) / 5;
  const boxes = runs.boxes();
  const isSmall = ({ left, top, right, bottom }: Hole) =>
    right - left < largest && bottom - top < largest;
  for (let run = 0; run < runs.count; run++) {
    const start = runs.row[run]! * width;
    if (isSmall(boxes.get(runs.rootOf(run))!))
      mask.fill(HOLE, start + runs.left[run]!, start + runs.right[run]!);
  }
  const isDigitShaped = ({ left, top, right, bottom }: Hole) =>
    bottom - top >= SHORTEST_HOLE && right - left <= 2.6 * (bottom - top);
  return { mask, holes: [...boxes.values()].filter((box) => isSmall(box) && isDigitShaped(box)) };
}

function inkMask(plane: Plane): Uint8Array {
  const { data, width, height } = plane.pixels;
  const inkTable = (channel: number) =>
    new Uint8Array(256).map((_, byte) =>
      plane.valueOfByte(byte, channel) < INK_LEVEL ? INK : PAPER,
    );
  const [red, green, blue] = [inkTable(0), inkTable(1), inkTable(2)];
  const mask = new Uint8Array(width * height);
  for (let pixel = 0, byte = 0; pixel < mask.length; pixel++, byte += 4)
    mask[pixel] = red[data[byte]!]! & green[data[byte + 1]!]! & blue[data[byte + 2]!]!;
  return mask;
}

/** Far more than any screenshot has. Past it, the image is noise and memory is the risk. */
const MOST_RUNS = 2_000_000;

class Runs {
  readonly row: number[] = [];
  readonly left: number[] = [];
  readonly right: number[] = [];
  private readonly parent: number[] = [];

  get count() {
    return this.row.length;
  }

  add(row: number, left: number, right: number): number {
    if (this.count === MOST_RUNS) throw new Refused(imageReason('no-board/busy'));
    this.left.push(left);
    this.right.push(right);
    this.parent.push(this.count);
    return this.row.push(row) - 1;
  }

  merge(a: number, b: number) {
    const [first, second] = [this.rootOf(a), this.rootOf(b)];
    this.parent[Math.max(first, second)] = Math.min(first, second);
  }

  rootOf(run: number): number {
    const { parent } = this;
    while (parent[run] !== run) run = parent[run] = parent[parent[run]!]!;
    return run;
  }

  /** By root: the box around all its runs. */
  boxes(): Map<number, Hole> {
    const boxes = new Map<number, Hole>();
    for (let run = 0; run < this.count; run++) {
      const [left, right, top] = [this.left[run]!, this.right[run]!, this.row[run]!];
      const box = boxes.get(this.rootOf(run));
      if (!box) boxes.set(run, { left, top, right, bottom: top + 1 });
      else
        [box.left, box.right, box.bottom] = [
          Math.min(box.left, left),
          Math.max(box.right, right),
          top + 1,
        ];
    }
    return boxes;
  }
}
