import type { Cell } from '../core/puzzle';
import { SIDES } from './grid';
import { cross, edgeOf, line, type Literal } from './literal';
import type { LocalRules } from './local-rules';
import type { RuleUse, Source } from './rule';
import type { Trail } from './trail';

const RULES = ['full', 'branch', 'ways-out', 'stranded', 'dead-end'];
const [FULL, BRANCH, WAYS_OUT, STRANDED, DEAD_END] = [0, 1, 2, 3, 4];
const RULE_SLOTS = 8;

/** Holds each cell to its number of lines. A witness packs the cell with the rule. */
export class Degrees implements Source {
  private readonly edgeAt: Int32Array;

  constructor(
    private readonly rules: LocalRules,
    private readonly trail: Trail,
  ) {
    this.edgeAt = rules.grid.edgeAt;
  }

  propagate(literal: Literal): boolean {
    const { firstCell, secondCell } = this.rules.grid;
    const edge = edgeOf(literal);
    return this.examine(firstCell[edge]!) && this.examine(secondCell[edge]!);
  }

  examine(cell: Cell): boolean {
    const { holds, impossible } = this.trail;
    let lines = 0;
    let ways = SIDES;
    for (let slot = cell * SIDES, end = slot + SIDES; slot < end; slot++) {
      const edge = this.edgeAt[slot]!;
      lines += holds[line(edge)]!;
      ways -= holds[cross(edge)]!;
    }

    const degree = this.rules.degrees[cell]!;
    if (lines === degree) return ways === lines || this.settle(cell, FULL);
    if (lines > degree) return this.trail.force(impossible, this, cell * RULE_SLOTS + BRANCH);
    if (ways > degree) return true;
    if (lines === 0 && !this.rules.required[cell]) {
      return ways === degree || this.settle(cell, DEAD_END);
    }
    const fewest = this.rules.mayEnd?.[cell] ? 1 : degree;
    if (ways > fewest) return true;
    if (ways === fewest) return this.settle(cell, WAYS_OUT);
    return this.trail.force(impossible, this, cell * RULE_SLOTS + STRANDED);
  }

  premises(_literal: Literal, witness: number, before: number, into: Literal[]) {
    const { holds, position } = this.trail;
    const cell = Math.floor(witness / RULE_SLOTS);
    const rule = witness % RULE_SLOTS;
    const byLines = rule === FULL || rule === BRANCH;
    // A cell that may stay empty needs its way out only because a line has come in.
    const wantsLines = byLines || !this.rules.required[cell];
    for (let side = 0; side < SIDES; side++) {
      const edge = this.edgeAt[cell * SIDES + side]!;
      if (position[edge]! >= before) continue;
      if (wantsLines && holds[line(edge)]) into.push(line(edge));
      else if (!byLines && holds[cross(edge)]) into.push(cross(edge));
    }
  }

  describe(_literal: Literal, witness: number): RuleUse {
    return { rule: RULES[witness % RULE_SLOTS]!, cells: [Math.floor(witness / RULE_SLOTS)] };
  }

  /** Decides every open edge of a cell the same way, which cannot conflict. */
  private settle(cell: Cell, rule: number): true {
    for (let side = 0; side < SIDES; side++) {
      const edge = this.edgeAt[cell * SIDES + side]!;
      if (!this.trail.isOpen(edge)) continue;
      const literal = rule === WAYS_OUT ? line(edge) : cross(edge);
      this.trail.force(literal, this, cell * RULE_SLOTS + rule);
    }
    return true;
  }
}
