import { not, type Literal } from './grid';
import { UNNAMED, type RuleUse, type Source } from './rules';
import type { Trail } from './trail';

interface Clause {
  /** At least one must hold. The first two are the watched ones. */
  literals: Literal[];
  use: RuleUse;
  /**
   * For a learnt clause, how many decision levels it spanned. Fewer means more useful, and 0 means
   * that it is never dropped.
   */
  glue: number;
}

const ALWAYS_KEPT_GLUE = 2;

/** Clauses with two watched literals. A witness is the clause's index. */
export class Clauses implements Source {
  private clauses: Clause[] = [];
  /**
   * By literal: the clauses to visit when it turns false, as pairs of an index and a "blocker",
   * another of the clause's literals. While the blocker holds, the clause need not be fetched.
   */
  private watches: (number[] | undefined)[];
  forgettable = 0;

  constructor(private readonly trail: Trail) {
    this.watches = new Array<undefined>(trail.holds.length);
  }

  /** Adds a clause that is true by the rules. Call it with no supposition open. */
  require(literals: Literal[], use: RuleUse = UNNAMED): boolean {
    const { holds } = this.trail;
    let possible = 0;
    for (let index = 0; index < literals.length; index++) {
      const literal = literals[index]!;
      if (holds[literal]) return true;
      if (holds[not(literal)]) continue;
      literals[index] = literals[possible]!;
      literals[possible++] = literal;
    }
    const index = this.clauses.push({ literals, use, glue: 0 }) - 1;
    if (possible < 2) return this.trail.force(literals[0] ?? this.trail.impossible, this, index);
    this.watch(index);
    return true;
  }

  /** Adds a clause whose first literal is now forced, and whose second turned false last. */
  learn(literals: Literal[], glue: number) {
    const index = this.clauses.push({ literals, use: UNNAMED, glue }) - 1;
    if (glue > ALWAYS_KEPT_GLUE) this.forgettable++;
    if (literals.length > 1) this.watch(index);
    this.trail.force(literals[0]!, this, index);
  }

  propagate(literal: Literal): boolean {
    const falsified = not(literal);
    const watches = this.watches[falsified];
    if (!watches) return true;
    const { holds } = this.trail;
    let consistent = true;
    let kept = 0;
    for (let next = 0; next < watches.length; next += 2) {
      const index = watches[next]!;
      let blocker = watches[next + 1]!;
      if (consistent && !holds[blocker]) {
        const { literals } = this.clauses[index]!;
        blocker = literals[0] === falsified ? literals[1]! : literals[0]!;
        literals[0] = blocker;
        literals[1] = falsified;
        if (!holds[blocker]) {
          if (this.moveWatch(literals, index)) continue;
          consistent = this.trail.force(blocker, this, index);
        }
      }
      watches[kept++] = index;
      watches[kept++] = blocker;
    }
    if (kept < watches.length) watches.length = kept;
    return consistent;
  }

  /**
   * Drops the less useful half of the learnt clauses. Call it only at level 0: it renumbers the
   * clauses, which is safe because the search never asks for the reasons of literals at that level.
   */
  forgetHalf() {
    const { holds } = this.trail;
    const live = this.clauses.filter(({ literals }) => !literals.some((each) => holds[each]));
    const loose = live.filter(({ glue }) => glue > ALWAYS_KEPT_GLUE).reverse();
    loose.sort((a, b) => a.glue - b.glue).splice(loose.length >> 1);
    this.forgettable = loose.length;
    this.clauses = [...live.filter(({ glue }) => glue <= ALWAYS_KEPT_GLUE), ...loose];
    this.watches = new Array<undefined>(holds.length);
    this.clauses.forEach((_, index) => this.watch(index));
  }

  premises(literal: Literal, witness: number, _before: number, into: Literal[]) {
    for (const other of this.clauses[witness]!.literals) {
      if (other !== literal) into.push(not(other));
    }
  }

  describe(_literal: Literal, witness: number): RuleUse {
    return this.clauses[witness]?.use ?? UNNAMED;
  }

  private watch(index: number) {
    const { literals } = this.clauses[index]!;
    (this.watches[literals[0]!] ??= []).push(index, literals[1]!);
    (this.watches[literals[1]!] ??= []).push(index, literals[0]!);
  }

  /** Replaces the false second literal by one that could still hold, if there is any. */
  private moveWatch(literals: Literal[], index: number): boolean {
    const { holds } = this.trail;
    for (let slot = 2; slot < literals.length; slot++) {
      const candidate = literals[slot]!;
      if (holds[not(candidate)]) continue;
      literals[slot] = literals[1]!;
      literals[1] = candidate;
      (this.watches[candidate] ??= []).push(index, literals[0]!);
      return true;
    }
    return false;
  }
}
