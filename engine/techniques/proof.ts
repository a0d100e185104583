import type { AnyPuzzle, Cell, Size } from '../core/puzzle';
import { edgeOf, isLine, type Literal } from '../search/grid';
import { Position } from './position';
import type { Breach, Finding, Technique } from './technique';

/** A finding that has been put on the board. */
export interface Inference extends Finding {
  technique: string;
  /** Its place in the proof. */
  index: number;
  /** The inferences that it rests on, directly or not, in order. */
  behind: Inference[];
  /** For the outcome of a supposition. */
  refutation?: Refutation;
}

/** Why a mark cannot be made: what would follow from it, and the rule that this breaks. */
export interface Refutation {
  tried: Literal;
  chain: Inference[];
  technique: string;
  breach: Breach;
}

/** Reasoning in progress. It marks its position, and knows which inference made each mark. */
export class Proof<P extends AnyPuzzle> {
  readonly inferences: Inference[] = [];
  private readonly sources = new Map<Literal, Inference>();

  constructor(
    readonly position: Position<P>,
    readonly techniques: Technique<P>[],
    private readonly reach: number,
  ) {}

  get length() {
    return this.inferences.length;
  }

  add(technique: string, finding: Finding & { refutation?: Refutation }): Inference {
    const inference = {
      ...finding,
      technique,
      index: this.length,
      behind: this.behind(finding.uses),
    };
    this.inferences.push(inference);
    for (const mark of finding.marks) {
      this.position.mark(mark);
      this.sources.set(mark, inference);
    }
    return inference;
  }

  /** Takes back all but the first `length` inferences. */
  keep(length: number) {
    const marks = this.inferences.splice(length).flatMap((each) => each.marks);
    for (const mark of marks) this.sources.delete(mark);
    this.position.keepMarks(this.position.marks.length - marks.length);
  }

  /** The inferences that some marks rest on, in order. The player's own marks rest on none. */
  behind(marks: Literal[]): Inference[] {
    const found = new Set<Inference>();
    for (const mark of marks) {
      const source = this.sources.get(mark);
      if (source && !found.has(source))
        for (const each of [source, ...source.behind]) found.add(each);
    }
    return [...found].sort((a, b) => a.index - b.index);
  }

  /** Higher for a harder technique. */
  rankOf(code: string) {
    return this.techniques.findIndex((each) => each.code === code);
  }

  /** The cells at which a finder may see something new after these marks: those near them, or near their strands' ends. */
  disturbedBy(marks: Literal[]): Set<Cell> {
    const { grid } = this.position;
    const disturbed = new Set(marks.flatMap((mark) => grid.cellsOf(edgeOf(mark))));
    const touched = [...disturbed];
    for (const cell of touched)
      for (const near of cellsNear(grid, cell, this.reach)) disturbed.add(near);
    for (const mark of marks.filter(isLine)) {
      const strand = this.position.strandAt(grid.firstCell[edgeOf(mark)]!);
      for (const end of [strand[0]!, strand.at(-1)!])
        for (const near of cellsNear(grid, end, 1)) disturbed.add(near);
    }
    return disturbed;
  }
}

function cellsNear({ rows, cols }: Size, centre: Cell, reach: number): Cell[] {
  const [row, col] = [Math.floor(centre / cols), centre % cols];
  const cells: Cell[] = [];
  for (let down = Math.max(-reach, -row); down <= Math.min(reach, rows - 1 - row); down++) {
    const spare = reach - Math.abs(down);
    for (let across = Math.max(-spare, -col); across <= Math.min(spare, cols - 1 - col); across++)
      cells.push(centre + down * cols + across);
  }
  return cells;
}
