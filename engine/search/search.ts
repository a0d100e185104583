/**
 * The search is a small CDCL solver with one Boolean for each edge: line or cross. The `Propagator`
 * draws what the local rules force, and the `Trail` records why. When nothing more follows,
 * `Branching` makes a decision. On a conflict, `Learning` derives a clause that prevents it, and the
 * search jumps back to where that clause applies.
 */

import { Branching } from './branching';
import { edgeOf, not, type EdgeId, type Literal } from './grid';
import { Learning } from './learning';
import { Propagator, probe } from './propagator';
import { UNNAMED, type RuleSet, type RuleUse } from './rules';

export interface Solutions {
  /** The lines of each solution found. */
  found: EdgeId[][];
  /** Whether the budget ran out before the question was settled. */
  cutShort: boolean;
  /** With no solution: the rule that fails, and where. */
  failure?: RuleUse;
}

const TROUBLE_EDGES = 4;

export interface Question {
  /** How many solutions are enough. */
  wanted?: number;
  givens?: Literal[];
  /** The lines to try first. */
  start?: EdgeId[];
  onFound?: () => void;
}

/** Searches for solutions that agree with the `givens`: by default, up to two. */
export function findSolutions(
  rules: RuleSet,
  budget: Budget,
  { wanted = 2, givens, start, onFound }: Question = {},
): Solutions {
  const propagator = new Propagator(rules, givens);
  if (propagator.consistent && rules.probesFirst && !probe(propagator)) {
    return { found: [], cutShort: false, failure: propagator.trail.describeConflict() };
  }
  const search = new Search(propagator, rules, budget);
  if (start) search.branching.prefer(start);
  const found: EdgeId[][] = [];
  for (;;) {
    const outcome = search.run();
    if (outcome === 'limit') return { found, cutShort: true };
    if (outcome === 'exhausted') {
      return { found, cutShort: false, failure: found.length > 0 ? undefined : failureOf(search) };
    }
    onFound?.();
    if (found.push(search.lines()) === wanted) return { found, cutShort: false };
    search.rejectSolution();
  }
}

/**
 * Why there is no solution. If that took a search, no single rule is the cause, so this gives the
 * cells where it failed most often.
 */
function failureOf({ propagator, branching }: Search): RuleUse {
  if (!propagator.consistent) return propagator.trail.describeConflict();
  const cells = branching
    .mostActive(TROUBLE_EDGES)
    .flatMap((edge) => propagator.grid.cellsOf(edge));
  return { ...UNNAMED, cells: [...new Set(cells)] };
}

/** Counts decisions, not time, so that a search ends the same way on every machine. */
export class Budget {
  spent = 0;

  /** `proofLimit` is how much of `limit` may be spent after the first answer. */
  constructor(
    public limit: number,
    readonly proofLimit = Infinity,
  ) {}

  get left() {
    return Math.max(0, this.limit - this.spent);
  }

  /** Gives `work` a budget of its own, of at most `limit`, and pays for what it spends. */
  within<Result>(limit: number, work: (share: Budget) => Result): Result {
    const share = new Budget(Math.min(Math.floor(limit), this.left));
    const result = work(share);
    this.spent += share.spent;
    return result;
  }

  /** To be called when an answer is found. Later calls change nothing. */
  readonly startProof = () => {
    this.limit = Math.min(this.limit, this.spent + this.proofLimit);
  };

  spend(): boolean {
    if (this.spent >= this.limit) return false;
    this.spent++;
    return true;
  }
}

export type Outcome = 'found' | 'exhausted' | 'limit';

const CHECK_INTERVAL = 16;
const FIRST_REPHASING = 3;
const FIRST_CLAUSE_ALLOWANCE = 2000;
const CLAUSE_ALLOWANCE_STEP = 150;

/** Conflict-driven search over edges, with clause learning and Luby restarts. */
class Search {
  readonly branching: Branching;
  private readonly learning: Learning;
  private exhausted: boolean;
  private restarts = 0;
  private rephasings = 0;
  private nextRephasing = FIRST_REPHASING;
  private conflictsLeft: number;
  private decisionsToCheck = CHECK_INTERVAL;
  private clauseAllowance = FIRST_CLAUSE_ALLOWANCE;

  constructor(
    readonly propagator: Propagator,
    private readonly rules: RuleSet,
    private readonly budget: Budget,
  ) {
    this.branching = new Branching(propagator.trail, propagator.grid.edgeCount);
    this.learning = new Learning(propagator.trail, this.branching);
    this.exhausted = !propagator.consistent;
    this.conflictsLeft = rules.restartUnit;
  }

  /** Runs until the trail holds a solution, none is left, or the budget is spent. */
  run(): Outcome {
    const { propagator } = this;
    while (!this.exhausted) {
      if (!propagator.propagate()) this.resolveConflict(propagator.trail.conflictPremises());
      else if (propagator.isComplete) return 'found';
      else if (this.conflictsLeft <= 0) this.restart();
      else if (this.decisionsToCheck <= 0) this.runChecks();
      else if (!this.budget.spend()) return 'limit';
      else this.decide();
    }
    return 'exhausted';
  }

  /** The lines of the solution just found. */
  lines(): EdgeId[] {
    const { trail, grid } = this.propagator;
    const lines: EdgeId[] = [];
    for (let edge = 0; edge < grid.edgeCount; edge++) if (trail.hasLine(edge)) lines.push(edge);
    return lines;
  }

  /**
   * Rules out the solution just found. Its decisions force all the rest, so a clause that one of
   * them is false excludes it alone.
   */
  rejectSolution() {
    const { trail, clauses } = this.propagator;
    const clause = trail.levelStarts.map((start) => not(trail.literals[start]!)).reverse();
    this.exhausted = clause.length === 0;
    if (this.exhausted) return;
    this.backtrack(clause.length - 1);
    clauses.learn(clause, 0);
  }

  private decide() {
    this.decisionsToCheck--;
    this.propagator.trail.suppose(this.branching.next());
  }

  private runChecks() {
    this.decisionsToCheck = CHECK_INTERVAL;
    for (const check of this.rules.checks) {
      const conflict = check(this.propagator);
      if (!conflict) continue;
      this.resolveConflict(conflict.premises);
      // A check that fails often fails at an earlier level too, so run the checks again at once.
      this.decisionsToCheck = 0;
      return;
    }
  }

  private resolveConflict(conflict: Literal[]) {
    const { trail, clauses } = this.propagator;
    // Checks do not run at every decision, so their conflicts can date from an earlier level.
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
    const { clauses } = this.propagator;
    this.backtrack(0);
    this.conflictsLeft = this.rules.restartUnit * luby(++this.restarts);
    this.decisionsToCheck = 0;
    if (this.restarts === this.nextRephasing) this.rephase();
    if (clauses.forgettable < this.clauseAllowance) return;
    clauses.forgetHalf();
    this.clauseAllowance += CLAUSE_ALLOWANCE_STEP;
  }

  /**
   * Makes the search try a rough solution first. This happens less and less often, since it is
   * wasted on a board with no solution.
   */
  private rephase() {
    const rough = this.rules.roughSolution?.(this.propagator, this.rephasings++);
    if (rough) this.branching.prefer(rough);
    this.nextRephasing += 1 + this.rephasings;
  }

  private backtrack(level: number) {
    const { trail } = this.propagator;
    for (
      let position = trail.levelStarts[level] ?? trail.length;
      position < trail.length;
      position++
    ) {
      this.branching.release(trail.literals[position]!);
    }
    this.propagator.backtrack(level);
  }
}

/** 1, 1, 2, 1, 1, 2, 4, ...: mostly short runs, with ever longer ones among them. */
function luby(term: number): number {
  const power = 1 << (31 - Math.clz32(term + 1));
  return power === term + 1 ? power / 2 : luby(term + 1 - power);
}
