import type { Cell } from '../core/puzzle';
import { Clauses } from './clauses';
import { Fragments } from './fragments';
import { cross, edgeOf, isLine, line, not, SIDES, type Grid, type Literal } from './grid';
import { GIVEN, type LocalRules, type Require, type RuleUse, type Source } from './rules';
import { Trail } from './trail';

/**
 * A board being solved. It applies the local rules to each new literal until nothing more follows.
 */
export class Propagator {
  readonly grid: Grid;
  readonly trail: Trail;
  readonly clauses: Clauses;
  readonly fragments: Fragments;
  /** False if the puzzle and the givens contradict each other from the start. */
  readonly consistent: boolean;

  private readonly degrees: Degrees;
  private propagated = 0;

  constructor(
    readonly rules: LocalRules,
    givens: Iterable<Literal> = [],
  ) {
    this.grid = rules.grid;
    this.trail = new Trail(rules.grid);
    this.degrees = new Degrees(rules, this.trail);
    this.clauses = new Clauses(this.trail);
    this.fragments = new Fragments(rules, this.trail);
    this.consistent = this.start(givens);
  }

  get isComplete() {
    return this.trail.length === this.grid.edgeCount;
  }

  /** Returns false at the first contradiction, which the trail can then explain. */
  propagate(): boolean {
    const { trail } = this;
    while (this.propagated < trail.length) {
      const literal = trail.literals[this.propagated++]!;
      if (!this.degrees.propagate(literal)) return false;
      if (isLine(literal) && !this.fragments.join(edgeOf(literal))) return false;
      if (!this.clauses.propagate(literal)) return false;
    }
    return true;
  }

  suppose(literal: Literal): boolean {
    this.trail.suppose(literal);
    return this.propagate();
  }

  /** Takes literals as true, with no reason kept. */
  give(literals: Literal[]): boolean {
    return literals.every((literal) => this.trail.force(literal, GIVEN, 0)) && this.propagate();
  }

  backtrack(level: number) {
    this.trail.backtrack(level);
    this.fragments.rewind();
    this.propagated = Math.min(this.propagated, this.trail.length);
  }

  private start(givens: Iterable<Literal>): boolean {
    const { trail, rules } = this;
    for (const wall of rules.walls) trail.force(cross(wall), GIVEN, 0);
    for (const literal of givens) if (!trail.force(literal, GIVEN, 0)) return false;
    for (let cell = 0; cell < this.grid.cellCount; cell++) {
      if (!this.degrees.examine(cell)) return false;
    }
    let satisfiable = true;
    const require: Require = (use, ...literals) =>
      (satisfiable &&= this.clauses.require(literals, use));
    for (const write of rules.clauses) write(require);
    return satisfiable && this.fragments.examineNumbers() && this.propagate();
  }
}

const RULES = ['full', 'branch', 'ways-out', 'stranded', 'dead-end'];
const [FULL, BRANCH, WAYS_OUT, STRANDED, DEAD_END] = [0, 1, 2, 3, 4];
const RULE_SLOTS = 8;

/** Enforces each cell's count of lines. A witness packs the cell with the rule. */
class Degrees implements Source {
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
    // A cell that may stay empty needs a way out only because a line has come in, so that line is a
    // premise too.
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

/**
 * Failed-literal probing: supposes each open edge both ways, and settles it whenever one way fails,
 * until none does. Returns false on a contradiction.
 */
export function probe(propagator: Propagator): boolean {
  const { trail, grid } = propagator;
  /**
   * By literal: the trail's length when it last followed from a supposition that did not fail.
   * Until the trail grows, it cannot fail either.
   */
  const stoodAt = new Int32Array(trail.holds.length).fill(-1);

  function stands(literal: Literal): boolean {
    const start = trail.length;
    if (stoodAt[literal] === start) return true;
    const stood = propagator.suppose(literal);
    if (stood) for (let at = start; at < trail.length; at++) stoodAt[trail.literals[at]!] = start;
    propagator.backtrack(0);
    return stood;
  }

  for (
    let edge = 0, quiet = 0;
    quiet < grid.edgeCount;
    edge = (edge + 1) % grid.edgeCount, quiet++
  ) {
    if (!trail.isOpen(edge)) continue;
    const fallen = !stands(line(edge))
      ? line(edge)
      : !stands(cross(edge))
        ? cross(edge)
        : undefined;
    if (fallen === undefined) continue;
    if (!propagator.give([not(fallen)])) return false;
    quiet = 0;
  }
  return true;
}
