import type { Cell, Edge, Size } from './puzzle';
import type { Reason } from './reason';
import { boardReason } from './reasons';

/** Lines on a board, with no rules attached: anything that a player might draw. */
export class Drawing {
  /** By cell: the cells that it is joined to. */
  readonly links: Cell[][] = [];

  /** Each line must appear once. */
  constructor(size: Size, lines: Edge[]) {
    for (let cell = 0; cell < size.rows * size.cols; cell++) this.links.push([]);
    for (const [a, b] of lines) {
      this.links[a]!.push(b);
      this.links[b]!.push(a);
    }
  }

  degree(cell: Cell): number {
    return this.links[cell]!.length;
  }

  cellsWhere(test: (degree: number, cell: Cell) => boolean): Cell[] {
    return [...this.links.keys()].filter((cell) => test(this.degree(cell), cell));
  }

  /** The cells along the lines from `start`, until it ends, forks, or is about to return there. */
  follow(start: Cell, first = this.links[start]![0]): Cell[] {
    const path = [start];
    let previous = start;
    for (let cell = first; cell !== undefined && cell !== start;) {
      path.push(cell);
      const links = this.links[cell]!;
      if (links.length !== 2) break;
      const next = links[0] === previous ? links[1] : links[0];
      previous = cell;
      cell = next;
    }
    return path;
  }

  /** Every unbranched stretch: `paths` between ends and forks, and `loops` that have neither. */
  strands(): { paths: Cell[][]; loops: Cell[][] } {
    const paths: Cell[][] = [];
    for (const start of this.cellsWhere((degree) => degree !== 2)) {
      const outward = this.links[start]!.map((first) => this.follow(start, first));
      paths.push(
        ...outward.filter((path) => path.at(-1)! > start || this.degree(path.at(-1)!) === 2),
      );
    }
    const seen = new Set(paths.flat());
    const loops: Cell[][] = [];
    for (const start of this.cellsWhere((degree) => degree === 2)) {
      if (seen.has(start)) continue;
      const loop = this.follow(start);
      loop.forEach((cell) => seen.add(cell));
      loops.push(loop);
    }
    return { paths, loops };
  }
}

/** A broken rule as a list of one, or an empty list if no cell breaks it. */
export const brokenAt = (cells: Cell[], rule: Reason): Reason[] =>
  cells.length > 0 ? [{ ...rule, cells: [...new Set(cells)] }] : [];

export const branches = (drawing: Drawing) =>
  brokenAt(
    drawing.cellsWhere((degree) => degree > 2),
    boardReason('branch'),
  );

export const unfilledCells = (drawing: Drawing) =>
  brokenAt(
    drawing.cellsWhere((degree) => degree === 0),
    boardReason('empty'),
  );

export const looseEnds = (drawing: Drawing, properEnds: Cell[]) =>
  brokenAt(
    drawing.cellsWhere((degree, cell) => degree === 1 && !properEnds.includes(cell)),
    boardReason('loose-end'),
  );
