import { cross, edgeOf, line, not, type EdgeId, type Grid, type Literal } from './grid';
import { GIVEN, type RuleUse, type Source } from './rules';

/** What is known of each edge, in the order it became known, and why. */
export class Trail {
  /** By literal: 1 where it is known to be true. */
  readonly holds: Uint8Array;
  readonly literals: Int32Array;
  length = 0;
  /** By edge: its index in `literals`. */
  readonly position: Int32Array;
  /** By edge: how many suppositions were open when it became known. */
  readonly levelOf: Int32Array;
  /** The trail position of each open supposition. */
  readonly levelStarts: number[] = [];
  /** A literal that never holds. A rule reports a contradiction by forcing it. */
  readonly impossible: Literal;

  private readonly sources: Source[];
  private readonly witnesses: Int32Array;
  private failedLiteral: Literal = 0;
  private failedSource = GIVEN;
  private failedWitness = 0;

  constructor(grid: Grid) {
    const slots = grid.edgeCount + 1;
    this.holds = new Uint8Array(slots * 2);
    this.literals = new Int32Array(slots);
    this.position = new Int32Array(slots);
    this.levelOf = new Int32Array(slots);
    this.sources = new Array<Source>(slots).fill(GIVEN);
    this.witnesses = new Int32Array(slots);
    this.impossible = line(grid.rim);
    this.holds[cross(grid.rim)] = 1;
    this.position[grid.rim] = -1;
  }

  get level() {
    return this.levelStarts.length;
  }

  hasLine(edge: EdgeId) {
    return this.holds[line(edge)] === 1;
  }

  hasCross(edge: EdgeId) {
    return this.holds[cross(edge)] === 1;
  }

  isOpen(edge: EdgeId) {
    return (this.holds[line(edge)]! | this.holds[cross(edge)]!) === 0;
  }

  /** Makes a literal true. Returns false, and remembers the conflict, if its opposite holds. */
  force(literal: Literal, source: Source, witness: number): boolean {
    if (this.holds[literal]) return true;
    if (this.holds[not(literal)]) {
      this.failedLiteral = literal;
      this.failedSource = source;
      this.failedWitness = witness;
      return false;
    }
    const edge = edgeOf(literal);
    this.holds[literal] = 1;
    this.position[edge] = this.length;
    this.levelOf[edge] = this.levelStarts.length;
    this.sources[edge] = source;
    this.witnesses[edge] = witness;
    this.literals[this.length++] = literal;
    return true;
  }

  suppose(literal: Literal) {
    this.levelStarts.push(this.length);
    this.force(literal, GIVEN, 0);
  }

  /** Forgets every supposition above `level`, and all that followed from them. */
  backtrack(level: number) {
    let length = this.length;
    while (this.levelStarts.length > level) length = this.levelStarts.pop()!;
    while (this.length > length) this.holds[this.literals[--this.length]!] = 0;
  }

  isGiven(literal: Literal) {
    return this.sources[edgeOf(literal)] === GIVEN;
  }

  /** The earlier literals that forced this one. */
  premises(literal: Literal, into: Literal[] = []): Literal[] {
    const edge = edgeOf(literal);
    this.sources[edge]!.premises(literal, this.witnesses[edge]!, this.position[edge]!, into);
    return into;
  }

  describe(literal: Literal): RuleUse {
    const edge = edgeOf(literal);
    return this.sources[edge]!.describe(literal, this.witnesses[edge]!);
  }

  /** The literals that cannot all hold, after `force` has returned false. */
  conflictPremises(): Literal[] {
    const premises = [not(this.failedLiteral)];
    this.failedSource.premises(this.failedLiteral, this.failedWitness, this.length, premises);
    return premises;
  }

  describeConflict(): RuleUse {
    return this.failedSource.describe(this.failedLiteral, this.failedWitness);
  }
}
