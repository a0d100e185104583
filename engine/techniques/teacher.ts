import { distance, joinMarks, NO_MARKS, type Direction } from '../core/geometry';
import type { AnyPuzzle, Cell, Edge, Marks } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { Grid, gridOf, isLine, line, type Literal } from '../search/grid';
import { argumentBy, marksBy } from './by-technique';
import { deduce, whichWay } from './deduce';
import { plainestRefutation } from './plainest';
import { Position } from './position';
import { Proof, type Inference } from './proof';
import { hintReason } from './reasons';
import { blamingSteps, marksFrom, stepsOf, type Step } from './steps';
import type { Answer, Teaching, Technique } from './technique';

/** The new marks that some reasoning proves or, for a mistake, the player's marks that are wrong. */
export interface Hint extends Marks {
  type: 'mistake' | 'deduction' | 'reveal' | 'done';
  /** For a deduction, the reason of its hardest step. */
  reason: Reason;
  /** The hardest technique of the argument. The routine steps after it do not count. */
  technique?: string;
  steps: Step[];
  /** The sentences of the other steps that cross an edge out. */
  asides?: string[];
  /** Where a step rests on there being one answer, and that is not proved: a sentence that says so. */
  proviso?: Reason;
  /** Where the hardest step is a supposition: the edge supposed, and the marks that would follow. */
  supposition?: Marks & { edge: Edge };
}

export const plainHint = (type: Hint['type'], reason: Reason, marks: Marks = NO_MARKS): Hint => ({
  type,
  lines: [...marks.lines],
  crosses: [...marks.crosses],
  reason,
  steps: [],
});

/** Explains one board, given one of its answers. Each method takes marks that fit that answer. */
export class Teacher<P extends AnyPuzzle> {
  private readonly grid: Grid;
  private readonly techniques: Technique<P>[];

  constructor(
    private readonly puzzle: P,
    private readonly teaching: Teaching<P>,
    private readonly answer: Answer,
  ) {
    this.grid = gridOf(puzzle);
    const presumed = { ...answer, isOnly: answer.isOnly || !!answer.isPresumed };
    this.techniques = teaching.techniques.filter(({ holds }) => holds?.(puzzle, presumed) ?? true);
  }

  /** The easiest deduction, nearest to `focus`. */
  anywhere(marks: Literal[], focus: Cell | undefined): Hint {
    const found = deduce(this.proofFrom(marks), this.answer, focus);
    return found ? this.deduction(found) : this.reveal(marks, focus, 'reveal/stuck');
  }

  /**
   * As `anywhere`, for a player who is practising one technique. That is never folded in as routine,
   * and is preferred to any that is harder or needs the whole board.
   */
  practising(code: string, marks: Literal[], focus: Cell | undefined): Hint {
    const own = this.techniques.find((each) => each.code === code);
    const proof = this.proofFrom(marks);
    const found = deduce(proof, this.answer, focus);
    const rank = Math.max(
      ...(found?.argument ?? []).map(({ technique }) => proof.rankOf(technique)),
    );
    const usual = this.techniques[rank];
    const isKept = usual === own || (rank < proof.rankOf(code) && usual?.findAt);
    const argument = own && !isKept && argumentBy(this.proofFrom(marks), own, this.answer);
    if (argument) return this.deduction({ argument, routine: [] });
    if (!found) return this.reveal(marks, focus, 'reveal/stuck');
    const next = found.routine.findIndex(({ technique }) => technique === code);
    if (next === -1 || usual === own) return this.deduction(found);
    const last = found.routine.slice(0, next).findLastIndex((each) => each.marks.some(isLine));
    return this.deduction({ ...found, routine: found.routine.slice(0, last + 1) });
  }

  /** Every mark that one technique gives. */
  marksBy(code: string, marks: Literal[]): Marks {
    const own = this.techniques.find((each) => each.code === code);
    return marksFrom(this.grid, own ? marksBy(this.proofFrom(marks), own, this.answer) : []);
  }

  /** The next move from the head of the player's path, and why each other way fails. */
  onwardFrom(marks: Literal[], head: Cell): Hint {
    const found = whichWay(this.proofFrom(marks), this.answer, head);
    if (found.isSettled) return this.deduction(found);
    const { lines, reason } = this.reveal(marks, head, 'reveal/elsewhere');
    return {
      ...this.withSteps('reveal', reason, stepsOf(this.grid, found.argument, 'deduction')),
      lines,
    };
  }

  /** The shortest reason why a mark cannot follow those `before` it. Some have no short one. */
  blame(before: Literal[], wrong: Literal, reason: Reason, move?: Direction): Hint {
    const refutation = plainestRefutation(this.proofFrom(before), wrong);
    return this.withSteps(
      'mistake',
      reason,
      refutation ? blamingSteps(this.grid, refutation, move) : [],
    );
  }

  private proofFrom(marks: Literal[]): Proof<P> {
    const position = new Position(this.puzzle, this.teaching.layout(this.puzzle));
    for (const mark of marks) position.mark(mark);
    return new Proof(position, this.techniques, this.teaching.reach);
  }

  /** The step with the hardest technique. Of several, the first. */
  private hardestOf(steps: Step[]): Step | undefined {
    const rankOf = ({ technique }: Step) =>
      this.techniques.findIndex(({ code }) => code === technique);
    return steps.toSorted((a, b) => rankOf(b) - rankOf(a))[0];
  }

  private withSteps(type: Hint['type'], reason: Reason, steps: Step[]): Hint {
    const marks = steps.filter(({ supposed }) => !supposed).reduce<Marks>(joinMarks, NO_MARKS);
    const technique = this.hardestOf(steps.filter(({ role }) => role !== 'routine'))?.technique;
    const presumes = (step: Step) =>
      this.techniques.some(({ code, holds }) => holds && code === step.technique);
    return {
      ...plainHint(type, reason, marks),
      steps,
      ...(technique && { technique }),
      ...(this.answer.isPresumed && steps.some(presumes) && { proviso: hintReason('one-answer') }),
    };
  }

  private deduction({ argument, routine }: { argument: Inference[]; routine: Inference[] }): Hint {
    const steps = [
      ...stepsOf(this.grid, argument, 'deduction'),
      ...stepsOf(this.grid, routine, 'routine'),
    ];
    const argued = steps.filter(({ supposed, role }) => !supposed && role === 'deduction');
    const key = this.hardestOf(argued)!;
    const { refutation } = argument[argued.indexOf(key)]!;
    const asides = argued
      .filter((step) => step !== key && step.lines.length === 0)
      .map(({ reason }) => reason.message);
    const supposed = refutation && [
      refutation.tried,
      ...refutation.chain.flatMap(({ marks }) => marks),
    ];
    return {
      ...this.withSteps('deduction', key.reason, steps),
      asides,
      ...(supposed && { supposition: { edge: key.gap!, ...marksFrom(this.grid, supposed) } }),
    };
  }

  private reveal(
    marks: Literal[],
    focus: Cell | undefined,
    why: 'reveal/stuck' | 'reveal/elsewhere',
  ): Hint {
    const made = new Set(marks);
    const gapOf = (edge: Edge) =>
      focus === undefined ? 0 : Math.min(...edge.map((cell) => distance(this.grid, cell, focus)));
    const [shown] = [...this.answer.lines]
      .filter((edge) => !made.has(line(edge)))
      .map((edge) => this.grid.cellsOf(edge))
      .sort((a, b) => gapOf(a) - gapOf(b));
    const cells = shown!.includes(focus!) ? [focus!] : [shown![0]];
    const reason = hintReason(this.answer.isOnly ? why : 'reveal/choice', { cells });
    return plainHint('reveal', reason, { lines: [shown!], crosses: [] });
  }
}
