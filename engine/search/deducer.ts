import { Clauses } from './clauses';
import { Degrees } from './degrees';
import { Fragments } from './fragments';
import type { Grid } from './grid';
import { cross, edgeOf, isLine, type Literal } from './literal';
import type { LocalRules, Require } from './local-rules';
import { GIVEN } from './rule';
import { Trail } from './trail';

/** A board being worked on: it draws every direct consequence of what it is told. */
export class Deducer {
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
