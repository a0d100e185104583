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

/** A kind's closed list of techniques, by the level that first needs them. Easiest first throughout. */
export interface TechniqueTiers<P extends AnyPuzzle> extends Pick<Teaching<P>, 'layout' | 'reach'> {
  tiers: [easy: Technique<P>[], medium: Technique<P>[], hard: Technique<P>[]];
}

/** A point at which the first lessons had nothing more to give. */
export interface Stall {
  technique: string;
  /** 1 or 2. A short supposition is 2. */
  tier: number;
  /** Whether that tier offered only one or two ways forward. */
  isNarrow: boolean;
  /** How many lines were on the board. */
  drawn: number;
}

export const SUPPOSITION = 'supposition';
/** Shorter than the teacher allows, so that it finds one from wherever a player has got to. */
const SHORT_CHAIN = 4;
const FEW_WAYS = 2;

/** Solves a board as a careful player would: always by the easiest technique that applies. */
export class Grader<P extends AnyPuzzle> {
  readonly position: Position<P>;
  readonly stalls: Stall[] = [];
  drawn = 0;
  private hardestRank = -1;
  private readonly techniques: Technique<P>[];
  private readonly tiers: number[];
  private readonly proof: Proof<P>;
  /** By cell, and by technique: how many marks there were when it was last disturbed, or last looked. */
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
   * Whether every line is drawn. Unless a technique that rests on one answer was used, or a loop
   * might still have gone elsewhere, that proves the answer to be the only one.
   */
  get isFinished() {
    return this.drawn === this.answer.lines.size;
  }

  get hardest(): string | undefined {
    return this.hardestRank === this.techniques.length
      ? SUPPOSITION
      : this.techniques[this.hardestRank]?.code;
  }

  /** Goes as far as it can with nothing harder than `hardest`. It can then be sent further. */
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
    // The first lessons are applied as they are seen. Beyond them, the ways forward are counted first.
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

/** Where one kind's levels part. */
export interface Scale<P extends AnyPuzzle> extends TechniqueTiers<P> {
  /** So many narrow stalls make a board hard, though it needs no hard technique. */
  narrowForHard(size: Size): number;
  /** So many hard steps make it expert, as does one that the walk cannot finish. */
  hardStepsForExpert(size: Size): number;
}

/** The walk has been run as far as it goes. */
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

/** A well-paced board opens with no hard step, and needs its hardest tier before the last quarter of its lines. */
export function isWellPaced<P extends AnyPuzzle>(
  { stalls, drawn }: Grader<P>,
  lineCount: number,
): boolean {
  const hardest = Math.max(...stalls.map(({ tier }) => tier));
  const opening = stalls.find(({ tier }) => tier === 2)?.drawn ?? drawn;
  const first = stalls.find(({ tier }) => tier === hardest)?.drawn ?? 0;
  return opening >= 4 && 4 * first <= 3 * lineCount;
}
