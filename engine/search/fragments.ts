import type { Cell } from '../core/puzzle';
import { cross, edgeOf, line, NO_CELL, SIDES, type EdgeId, type Literal } from './grid';
import type { FragmentEnds, JoinJudge, JoinRule, LocalRules, RuleUse, Source } from './rules';
import type { Trail } from './trail';

/** A join logs its trail position, then the cell, mate, tag and weight of both new ends. */
const LOG_ENTRY = 9;
/** Once a loop has closed, there can be no other line. */
const LOOP_DONE: JoinRule = { code: 'loop-done' };

/**
 * Tracks the pieces of line drawn so far, and crosses out the joins that the puzzle forbids.
 * `mate`, `tag` and `weight` are up to date only at a fragment's two ends. A cell with no line is a
 * fragment by itself.
 *
 * A witness packs the rule with how much of the trail had been joined. From that, the fragments can
 * be traced as they then were, when a reason is needed.
 */
export class Fragments implements Source, FragmentEnds {
  readonly mate: Int32Array;
  readonly tag: Int32Array;
  readonly weight: Int32Array;
  readonly totalWeight: number;

  private judge: JoinJudge;
  private readonly joinRules: JoinRule[];
  private joined = 0;
  private readonly log: Int32Array;
  private logLength = 0;

  constructor(
    readonly rules: LocalRules,
    private readonly trail: Trail,
  ) {
    const { cellCount } = rules.grid;
    this.mate = new Int32Array(cellCount);
    this.tag = rules.tags.slice();
    this.weight = new Int32Array(cellCount);
    this.log = new Int32Array(cellCount * LOG_ENTRY);
    this.judge = rules.judge;
    this.joinRules = [...rules.joinRules, LOOP_DONE];
    let totalWeight = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      this.mate[cell] = cell;
      totalWeight += this.weight[cell] = rules.required[cell]!;
    }
    this.totalWeight = totalWeight;
  }

  /** Before any line is drawn, only numbered cells can have a forbidden join. */
  examineNumbers(): boolean {
    return this.tag.every((tag, cell) => tag === 0 || this.examine(cell));
  }

  /** Takes in a new line. The degree rule has run first, so both its cells are loose ends. */
  join(edge: EdgeId): boolean {
    const { mate, tag, weight } = this;
    const first = this.rules.grid.firstCell[edge]!;
    const second = this.rules.grid.secondCell[edge]!;
    const firstEnd = mate[first]!;
    const secondEnd = mate[second]!;
    this.joined = this.trail.position[edge]! + 1;
    if (firstEnd === second) return this.finishLoop();

    this.remember(firstEnd);
    this.remember(secondEnd);
    this.log[this.logLength++] = this.joined;
    const firstTag = tag[first]!;
    tag[firstEnd] ||= tag[second]!;
    tag[secondEnd] ||= firstTag;
    weight[firstEnd] = weight[secondEnd] = weight[first]! + weight[second]!;
    mate[firstEnd] = secondEnd;
    mate[secondEnd] = firstEnd;
    return this.examine(firstEnd) && this.examine(secondEnd);
  }

  /** Undoes the joins of lines that have left the trail. */
  rewind() {
    while (this.logLength > 0 && this.log[this.logLength - 1]! > this.trail.length) {
      this.logLength--;
      this.restore();
      this.restore();
    }
    this.joined = Math.min(this.joined, this.trail.length);
  }

  premises(literal: Literal, witness: number, _before: number, into: Literal[]) {
    const { rule, joined } = this.unpack(witness);
    const isLoopDone = rule === LOOP_DONE;
    const { isAboutNumbers = false } = rule;
    const closing = isLoopDone ? this.trail.literals[joined - 1]! : literal;
    const [first, second] = this.rules.grid.cellsOf(edgeOf(closing));
    if (isLoopDone) into.push(closing);
    const stop = this.walk(first, isLoopDone ? joined - 1 : joined, isAboutNumbers, into);
    if (stop !== second) this.walk(second, joined, isAboutNumbers, into);
  }

  describe(literal: Literal, witness: number): RuleUse {
    const { rule, joined } = this.unpack(witness);
    const ends = this.rules.grid.cellsOf(edgeOf(literal));
    return {
      rule: rule.code,
      cells: rule.isAboutNumbers ? ends.map((end) => this.walk(end, joined, true, [])) : ends,
    };
  }

  /**
   * Follows the lines set before trail position `joined` from a loose end, to the fragment's
   * other end or its first number. Collects the lines, and returns the cell where it stopped.
   */
  walk(end: Cell, joined: number, toNumber: boolean, into: Literal[]): Cell {
    const { edgeAt, cellBeside } = this.rules.grid;
    let previous = NO_CELL;
    let cell = end;
    while (!(toNumber && this.rules.tags[cell])) {
      let slot = cell * SIDES;
      const last = slot + SIDES;
      while (
        slot < last &&
        (cellBeside[slot] === previous || !this.isJoined(edgeAt[slot]!, joined))
      )
        slot++;
      if (slot === last) break;
      into.push(line(edgeAt[slot]!));
      previous = cell;
      cell = cellBeside[slot]!;
    }
    return cell;
  }

  /** The judge has allowed a loop to close, so there can be no other line. */
  private finishLoop(): boolean {
    const { trail, joined } = this;
    const closing = trail.literals[joined - 1]!;
    const loop = [closing];
    this.walk(this.rules.grid.firstCell[edgeOf(closing)]!, joined - 1, false, loop);
    const inLoop = new Uint8Array(trail.holds.length);
    for (const literal of loop) inLoop[literal] = 1;
    const witness = this.pack(LOOP_DONE, joined);
    for (let edge = 0; edge < this.rules.grid.edgeCount; edge++) {
      if (!inLoop[line(edge)] && !trail.force(cross(edge), this, witness)) return false;
    }
    return true;
  }

  private isJoined(edge: EdgeId, joined: number) {
    return this.trail.hasLine(edge) && this.trail.position[edge]! < joined;
  }

  private examine(end: Cell): boolean {
    const { edgeAt, cellBeside } = this.rules.grid;
    for (let slot = end * SIDES, last = slot + SIDES; slot < last; slot++) {
      const edge = edgeAt[slot]!;
      if (this.trail.hasCross(edge) || this.isJoined(edge, this.joined)) continue;
      const rule = this.judge(this, end, cellBeside[slot]!);
      if (rule && !this.trail.force(cross(edge), this, this.pack(rule, this.joined))) return false;
    }
    return true;
  }

  private pack(rule: JoinRule, joined: number) {
    return joined * this.joinRules.length + this.joinRules.indexOf(rule);
  }

  private unpack(witness: number) {
    const { length } = this.joinRules;
    return { rule: this.joinRules[witness % length]!, joined: Math.floor(witness / length) };
  }

  private remember(end: Cell) {
    const { log } = this;
    log[this.logLength++] = this.weight[end]!;
    log[this.logLength++] = this.tag[end]!;
    log[this.logLength++] = this.mate[end]!;
    log[this.logLength++] = end;
  }

  private restore() {
    const { log } = this;
    const end = log[--this.logLength]!;
    this.mate[end] = log[--this.logLength]!;
    this.tag[end] = log[--this.logLength]!;
    this.weight[end] = log[--this.logLength]!;
  }
}
