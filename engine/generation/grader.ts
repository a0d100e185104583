import type { AnyPuzzle, Difficulty, Size } from '../core/puzzle';
import { cross, edgeOf, isLine, line, not, type Literal } from '../search/grid';
import { Position } from '../techniques/position';
import { Proof } from '../techniques/proof';
import { refuteIfAny } from '../techniques/refute';
import {
  openEdges,
  type Answer,
  type Finding,
  type Teaching,
  type Technique,
} from '../techniques/technique';

/** The techniques that a grader may use, in three tiers. Within a tier, the easiest comes first. */
export interface TechniqueTiers<P extends AnyPuzzle> extends Pick<Teaching<P>, 'layout' | 'reach'> {
  tiers: [easy: Technique<P>[], medium: Technique<P>[], hard: Technique<P>[]];
}

/** A point at which the easy tier found nothing, so that a harder technique was needed. */
export interface Stall {
  technique: string;
  /** The tier of that technique: 1 for medium, or 2 for hard. A supposition counts as hard. */
  tier: number;
  /** Whether that tier offered only one or two ways forward. */
  isNarrow: boolean;
  /** How many lines were on the board. */
  drawn: number;
}

export const SUPPOSITION = 'supposition';
/**
 * The most steps in a supposition. It is below the teacher's limit, so that the teacher can still
 * find the supposition from wherever a player has got to.
 */
const SHORT_CHAIN = 4;
const FEW_WAYS = 2;

/**
 * Measures how hard a board is by solving it as a careful player would, always with the easiest
 * technique that applies. It records each stall, and `levelOf` turns those into a level.
 */
export class Grader<P extends AnyPuzzle> {
  readonly position: Position<P>;
  readonly stalls: Stall[] = [];
  drawn = 0;
  private hardestRank = -1;
  private readonly techniques: Technique<P>[];
  private readonly tiers: number[];
  private readonly proof: Proof<P>;
  /**
   * The count of marks when each cell last changed, and when each technique last scanned the board.
   * A technique skips the cells that have not changed since its last scan.
   */
  private readonly changedAt: Int32Array;
  private readonly scannedAt: Int32Array;

  constructor(
    puzzle: P,
    scale: TechniqueTiers<P>,
    private readonly answer: Answer,
  ) {
    const tiers = scale.tiers.map((tier) =>
      tier.filter(({ holds }) => holds?.(puzzle, answer) ?? true),
    );
    this.techniques = tiers.flat();
    this.tiers = tiers.flatMap((tier, index) => tier.map(() => index));
    this.position = new Position(puzzle, scale.layout(puzzle));
    this.proof = new Proof(this.position, this.techniques, scale.reach);
    this.changedAt = new Int32Array(this.position.grid.cellCount);
    this.scannedAt = new Int32Array(this.techniques.length).fill(-1);
  }

  /**
   * Whether every line of the answer is drawn. That proves the answer unique, unless a technique
   * that assumes uniqueness was used, or a loop could still have gone elsewhere.
   */
  get isFinished() {
    return this.drawn === this.answer.lines.size;
  }

  get hardest(): string | undefined {
    return this.hardestRank === this.techniques.length
      ? SUPPOSITION
      : this.techniques[this.hardestRank]?.code;
  }

  /**
   * Solves as far as it can with no technique harder than `hardest`. Call it again with a harder
   * one to go on.
   */
  run(hardest = SUPPOSITION): this {
    const limit =
      hardest === SUPPOSITION
        ? this.techniques.length
        : this.techniques.findIndex(({ code }) => code === hardest);
    for (let rank = 0; rank <= limit && !this.isFinished;) {
      const isFound = rank === this.techniques.length ? this.suppose() : this.apply(rank);
      if (isFound) this.hardestRank = Math.max(this.hardestRank, rank);
      rank = isFound ? 0 : rank + 1;
    }
    return this;
  }

  private apply(rank: number): boolean {
    const { position } = this;
    const count = position.marks.length;
    if (this.scannedAt[rank] === count) return false;
    const tier = this.tiers[rank]!;
    // Easy findings are marked as they are found. Harder ones are collected first, to see if the
    // stall is narrow.
    const findings = this.scan(rank, tier === 0);
    this.scannedAt[rank] = count;
    if (tier > 0 && findings.length > 0) {
      this.stalls.push({
        technique: this.techniques[rank]!.code,
        tier,
        isNarrow: this.isNarrow(rank, findings),
        drawn: this.drawn,
      });
      for (const { marks } of findings) this.mark(marks);
    }
    return position.marks.length > count;
  }

  private scan(rank: number, marksAtOnce: boolean): Finding[] {
    const { findAt, findAll } = this.techniques[rank]!;
    const since = this.scannedAt[rank]!;
    const findings: Finding[] = [];
    const take = (finding: Finding) =>
      marksAtOnce ? this.mark(finding.marks) : findings.push(finding);
    for (let cell = 0; findAt && cell < this.changedAt.length; cell++) {
      const finding = this.changedAt[cell]! > since && findAt(this.position, cell);
      if (finding) take(finding);
    }
    findAll?.(this.position).forEach(take);
    return findings;
  }

  private isNarrow(rank: number, findings: Finding[]): boolean {
    const ways = new Set(findings.map(({ marks }) => marks[0]));
    for (
      let other = rank + 1;
      ways.size <= FEW_WAYS && this.tiers[other] === this.tiers[rank];
      other++
    )
      for (const { marks } of this.scan(other, false)) ways.add(marks[0]);
    return ways.size <= FEW_WAYS;
  }

  private suppose(): boolean {
    const found: Literal[] = [];
    for (const edge of openEdges(this.position)) {
      const wrong = this.answer.lines.has(edge) ? cross(edge) : line(edge);
      if (refuteIfAny(this.proof, wrong, SHORT_CHAIN) && found.push(not(wrong)) > FEW_WAYS) break;
    }
    if (found.length === 0) return false;
    this.stalls.push({
      technique: SUPPOSITION,
      tier: 2,
      isNarrow: found.length <= FEW_WAYS,
      drawn: this.drawn,
    });
    this.mark(found);
    return true;
  }

  private mark(marks: Literal[]) {
    const fresh = [...new Set(marks)].filter((mark) => this.position.isOpen(edgeOf(mark)));
    for (const mark of fresh) this.position.mark(mark);
    this.drawn += fresh.filter(isLine).length;
    for (const cell of this.proof.disturbedBy(fresh))
      this.changedAt[cell] = this.position.marks.length;
  }
}

/** One kind's tiers, and the thresholds between its levels. */
export interface Scale<P extends AnyPuzzle> extends TechniqueTiers<P> {
  /** This many narrow stalls make a board hard, even if it needs no hard technique. */
  narrowForHard(size: Size): number;
  /** This many hard steps make a board expert. So does one that the grader cannot finish. */
  hardStepsForExpert(size: Size): number;
}

/** The level of a board whose grader has been run as far as it goes. */
export function levelOf<P extends AnyPuzzle>(
  { isFinished, stalls, position }: Grader<P>,
  scale: Scale<P>,
): Difficulty {
  const hardSteps = stalls.filter(({ tier }) => tier === 2).length;
  if (!isFinished || hardSteps >= scale.hardStepsForExpert(position.grid)) return 'expert';
  const narrow = stalls.filter(({ isNarrow }) => isNarrow).length;
  if (hardSteps > 0 || narrow >= scale.narrowForHard(position.grid)) return 'hard';
  return stalls.length > 0 ? 'medium' : 'easy';
}

/**
 * A well-paced board lets the player draw four lines before any hard step, and first needs its
 * hardest tier before the last quarter of its lines.
 */
export function isWellPaced<P extends AnyPuzzle>(
  { stalls, drawn }: Grader<P>,
  lineCount: number,
): boolean {
  const hardest = Math.max(...stalls.map(({ tier }) => tier));
  const opening = stalls.find(({ tier }) => tier === 2)?.drawn ?? drawn;
  const first = stalls.find(({ tier }) => tier === hardest)?.drawn ?? 0;
  return opening >= 4 && 4 * first <= 3 * lineCount;
}
