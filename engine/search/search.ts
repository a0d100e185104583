import { Branching } from './branching';
import type { Deducer } from './deducer';
import type { EdgeId } from './grid';
import { Learning } from './learning';
import { edgeOf, not, type Literal } from './literal';
import type { RuleSet } from './rule-set';

/** Counts decisions, not time, so that a search ends the same way on every machine. */
export class Budget {
  spent = 0;

  constructor(readonly limit: number) {}

  spend(): boolean {
    if (this.spent >= this.limit) return false;
    this.spent++;
    return true;
  }
}

export type Outcome = 'found' | 'exhausted' | 'limit';

const CHECK_INTERVAL = 16;
const FIRST_STEERED_RESTART = 3;
const FIRST_CLAUSE_ALLOWANCE = 2000;
const CLAUSE_ALLOWANCE_STEP = 150;

/** Conflict-driven search over edges, with clause learning and Luby restarts. */
export class Search {
  readonly branching: Branching;
  private readonly learning: Learning;
  private exhausted: boolean;
  private restarts = 0;
  private timesSteered = 0;
  private nextSteeredRestart = FIRST_STEERED_RESTART;
  private conflictsLeft: number;
  private decisionsToCheck = CHECK_INTERVAL;
  private clauseAllowance = FIRST_CLAUSE_ALLOWANCE;

  constructor(
    readonly deducer: Deducer,
    private readonly rules: RuleSet,
    private readonly budget: Budget,
  ) {
    this.branching = new Branching(deducer.trail, deducer.grid.edgeCount);
    this.learning = new Learning(deducer.trail, this.branching);
    this.exhausted = !deducer.consistent;
    this.conflictsLeft = rules.restartUnit;
  }

  /** Runs until the trail holds a solution, none is left, or the budget is spent. */
  run(): Outcome {
    const { deducer } = this;
    while (!this.exhausted) {
      if (!deducer.propagate()) this.resolveConflict(deducer.trail.conflictPremises());
      else if (deducer.isComplete) return 'found';
      else if (this.conflictsLeft <= 0) this.restart();
      else if (this.decisionsToCheck <= 0) this.runChecks();
      else if (!this.budget.spend()) return 'limit';
      else this.decide();
    }
    return 'exhausted';
  }

  /** The lines of the solution just found. */
  lines(): EdgeId[] {
    const { trail, grid } = this.deducer;
    const lines: EdgeId[] = [];
    for (let edge = 0; edge < grid.edgeCount; edge++) if (trail.hasLine(edge)) lines.push(edge);
    return lines;
  }

  /** Rules out the solution just found. Its decisions force the rest, so one of them must go. */
  rejectSolution() {
    const { trail, clauses } = this.deducer;
    const clause = trail.levelStarts.map((start) => not(trail.literals[start]!)).reverse();
    this.exhausted = clause.length === 0;
    if (this.exhausted) return;
    this.backtrack(clause.length - 1);
    clauses.learn(clause, 0);
  }

  private decide() {
    this.decisionsToCheck--;
    this.deducer.trail.suppose(this.branching.next());
  }

  private runChecks() {
    this.decisionsToCheck = CHECK_INTERVAL;
    for (const check of this.rules.checks) {
      const conflict = check(this.deducer);
      if (!conflict) continue;
      this.resolveConflict(conflict.premises);
      // One late discovery often hides another further back.
      this.decisionsToCheck = 0;
      return;
    }
  }

  private resolveConflict(conflict: Literal[]) {
    const { trail, clauses } = this.deducer;
    // Checks run late, so their conflicts can date from an earlier level.
    let level = 0;
    for (const literal of conflict) level = Math.max(level, trail.levelOf[edgeOf(literal)]!);
    this.exhausted = level === 0;
    if (this.exhausted) return;

    this.backtrack(level);
    const learnt = this.learning.analyse(conflict);
    this.backtrack(learnt.level);
    clauses.learn(learnt.clause, learnt.glue);
    this.branching.decay();
    this.conflictsLeft--;
  }

  private restart() {
    const { clauses } = this.deducer;
    this.backtrack(0);
    this.conflictsLeft = this.rules.restartUnit * luby(++this.restarts);
    this.decisionsToCheck = 0;
    if (this.restarts === this.nextSteeredRestart) this.steer();
    if (clauses.forgettable < this.clauseAllowance) return;
    clauses.forgetHalf();
    this.clauseAllowance += CLAUSE_ALLOWANCE_STEP;
  }

  /** Rough solutions grow rarer, as they are wasted on a board with no solution. */
  private steer() {
    const rough = this.rules.roughSolution?.(this.deducer, this.timesSteered++);
    if (rough) this.branching.prefer(rough);
    this.nextSteeredRestart += 1 + this.timesSteered;
  }

  private backtrack(level: number) {
    const { trail } = this.deducer;
    for (
      let position = trail.levelStarts[level] ?? trail.length;
      position < trail.length;
      position++
    ) {
      this.branching.release(trail.literals[position]!);
    }
    this.deducer.backtrack(level);
  }
}

/** 1, 1, 2, 1, 1, 2, 4, ...: mostly short runs, with ever longer ones among them. */
function luby(term: number): number {
  const power = 1 << (31 - Math.clz32(term + 1));
  return power === term + 1 ? power / 2 : luby(term + 1 - power);
}
