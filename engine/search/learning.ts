import type { Branching } from './branching';
import { edgeOf, not, type Literal } from './grid';
import type { Trail } from './trail';

export interface Learnt {
  /** Its first literal is forced at `level`, and its second was set at that level. */
  clause: Literal[];
  level: number;
  glue: number;
}

const [UNSEEN, IMPLIED, NEEDED] = [0, 1, 2];
const MINIMISE_DEPTH = 12;

/** Turns a conflict into a clause that prevents it, by the first unique implication point. */
export class Learning {
  private readonly status: Uint8Array;
  private readonly touched: number[] = [];

  constructor(
    private readonly trail: Trail,
    private readonly branching: Branching,
  ) {
    this.status = new Uint8Array(trail.position.length);
  }

  /** At least one of the `conflict` literals must belong to the current level. */
  analyse(conflict: Literal[]): Learnt {
    const earlier: Literal[] = [];
    const pivot = this.resolve(conflict, earlier);
    const levels = new Set(earlier.map((literal) => this.levelOf(literal)));
    const needed = earlier.filter((literal) => !this.followsFromRest(literal, levels, 0));
    needed.sort((a, b) => this.levelOf(b) - this.levelOf(a));
    while (this.touched.length > 0) this.status[this.touched.pop()!] = UNSEEN;
    return {
      clause: [pivot, ...needed].map(not),
      level: needed.length > 0 ? this.levelOf(needed[0]!) : 0,
      glue: levels.size + 1,
    };
  }

  /** Replaces this level's literals by their premises, latest first, until one is left. */
  private resolve(conflict: Literal[], earlier: Literal[]): Literal {
    const { trail, status } = this;
    let premises = conflict;
    let unresolved = 0;
    let position = trail.length;
    for (;;) {
      for (const premise of premises) {
        const edge = edgeOf(premise);
        if (status[edge] !== UNSEEN || trail.levelOf[edge] === 0) continue;
        this.mark(edge, IMPLIED);
        this.branching.bump(edge);
        if (trail.levelOf[edge] === trail.level) unresolved++;
        else earlier.push(premise);
      }
      do position--;
      while (status[edgeOf(trail.literals[position]!)] === UNSEEN);
      const latest = trail.literals[position]!;
      if (--unresolved === 0) return latest;
      premises = trail.premises(latest);
    }
  }

  /** Whether the clause's other literals imply this one, which can then be left out. */
  private followsFromRest(literal: Literal, levels: Set<number>, depth: number): boolean {
    if (depth > MINIMISE_DEPTH || this.trail.isGiven(literal)) return false;
    for (const premise of this.trail.premises(literal)) {
      const edge = edgeOf(premise);
      const level = this.levelOf(premise);
      if (level === 0) continue;
      if (this.status[edge] === UNSEEN) {
        const implied = levels.has(level) && this.followsFromRest(premise, levels, depth + 1);
        this.mark(edge, implied ? IMPLIED : NEEDED);
      }
      if (this.status[edge] === NEEDED) return false;
    }
    return true;
  }

  private mark(edge: number, status: number) {
    this.status[edge] = status;
    this.touched.push(edge);
  }

  private levelOf(literal: Literal) {
    return this.trail.levelOf[edgeOf(literal)]!;
  }
}
