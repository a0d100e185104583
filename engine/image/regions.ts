import { Refused } from '../core/reason';
import { imageReason } from './reasons';

export const [PAPER, INK] = [0, 1];

/** `right` and `bottom` are one past the last pixel or cell. */
export interface Extent {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Gathers a mask's paper as runs along each row, and merges the runs that touch, in one pass. */
export function regionsOf(mask: Uint8Array, width: number, shortestRun = 1): Runs {
  const runs = new Runs();
  let above = 0;
  for (let y = 0; y < mask.length / width; y++) {
    const rowStart = runs.count;
    const row = mask.subarray(y * width, (y + 1) * width);
    for (let left = row.indexOf(PAPER); left !== -1;) {
      const stop = row.indexOf(INK, left);
      const right = stop === -1 ? width : stop;
      if (right - left >= shortestRun) {
        const run = runs.add(y, left, right);
        while (above < rowStart && runs.right[above]! <= left) above++;
        for (let other = above; other < rowStart && runs.left[other]! < right; other++)
          runs.merge(other, run);
      }
      left = row.indexOf(PAPER, right);
    }
    above = rowStart;
  }
  return runs;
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
    const first = this.rootOf(a);
    const second = this.rootOf(b);
    this.parent[Math.max(first, second)] = Math.min(first, second);
  }

  rootOf(run: number): number {
    const { parent } = this;
    while (parent[run] !== run) run = parent[run] = parent[parent[run]!]!;
    return run;
  }

  /** By root: the box around all its runs. */
  boxes(): Map<number, Extent> {
    const boxes = new Map<number, Extent>();
    for (let run = 0; run < this.count; run++) {
      const left = this.left[run]!;
      const right = this.right[run]!;
      const top = this.row[run]!;
      const box = boxes.get(this.rootOf(run));
      if (!box) boxes.set(run, { left, top, right, bottom: top + 1 });
      else {
        box.left = Math.min(box.left, left);
        box.right = Math.max(box.right, right);
        box.bottom = top + 1;
      }
    }
    return boxes;
  }
}
