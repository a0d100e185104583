import { distance } from '../core/geometry';
import type { Cell } from '../core/puzzle';
import { Deducer } from '../search/deducer';
import type { Finding } from '../search/findings';
import { edgeOf, isLine, type Literal } from '../search/literal';
import type { LocalRules } from '../search/local-rules';
import type { RuleUse } from '../search/rule';
import { directRules, listedRules, type RuleList } from '../search/rule-list';
import type { RegionRule } from '../search/rule-set';
import { proofOf } from './proof';
import { isSupposition, suppositionSteps } from './suppositions';

/** One rule applied once, and what it marks. */
export interface Inference {
  use: RuleUse;
  marks: Literal[];
}

/** How many cells' worth of extra effort a step may cost, if it gets the player's path moving. */
const HEAD_ALLOWANCE = 4;

/**
 * The simplest reasoning that adds line to what is `known`: inferences that cross edges out, and
 * last the one that draws. Gives nothing if the rules stall. `known` must fit some solution.
 *
 * Among steps of one tier it prefers those that lead on from `head`.
 */
export function nextStep(
  rules: LocalRules,
  list: RuleList,
  known: Literal[],
  head?: Cell,
): Inference[] | undefined {
  const direct = new Reasoner(directRules(rules, list), known, head).explainLine();
  if (direct) return direct;
  const reasoner = new Reasoner(listedRules(rules, list), known, head);
  do {
    const step = reasoner.explainLine();
    if (step) return step;
  } while (reasoner.lookDeeper(list.regions));
  return undefined;
}

class Reasoner {
  private readonly deducer: Deducer;
  /** The trail position where what was given ends. */
  private readonly since: number;

  constructor(
    rules: LocalRules,
    known: Literal[],
    private readonly head: Cell | undefined,
  ) {
    this.deducer = new Deducer(rules, known);
    const { trail } = this.deducer;
    let given = 0;
    while (given < trail.length && trail.isGiven(trail.literals[given]!)) given++;
    this.since = given;
  }

  /** Picks one of the lines found so far that rests on no other, and spells out its proof. */
  explainLine(): Inference[] | undefined {
    const { trail } = this.deducer;
    const lines = this.linesSince(this.since);
    const onward = lines.find((line) => this.gapToHead(line) === 0);
    const candidates =
      onward === undefined ? lines : proofOf(trail, [onward], this.since).steps.filter(isLine);

    const proofs = this.restingOnNoLine(candidates).map((line) => {
      const steps = proofOf(trail, [line], this.since).steps;
      const effort = steps.filter((step) => trail.describe(step).rule !== 'full').length;
      return { line, steps, cost: effort + this.gapToHead(line) };
    });
    const [best] = proofs.sort((a, b) => a.cost - b.cost);
    if (!best) return undefined;

    const use = trail.describe(best.line);
    const drawnWith = (line: Literal) => isSameUse(trail.describe(line), use);
    const crosses = best.steps
      .slice(0, -1)
      .map((step) => ({ use: trail.describe(step), marks: [step] }));
    return [...crosses, { use, marks: lines.filter(drawnWith) }];
  }

  /** Applies the best step of the simplest tier that has one. Returns false if none has. */
  lookDeeper(regions: RegionRule[]): boolean {
    const { deducer } = this;
    const wholeBoard: Finding[] = [];
    for (const rule of regions) {
      const findings = rule(deducer);
      const best = this.bestDrawing(findings);
      if (best) return deducer.apply(best);
      wholeBoard.push(...findings);
    }
    const findings = wholeBoard.length > 0 ? wholeBoard : suppositionSteps(deducer);
    // Failing a step that draws, a cross may open the way to one. Unused crosses are never shown.
    const next =
      this.bestDrawing(findings) ?? findings.sort((a, b) => effortOf(a) - effortOf(b))[0];
    return next !== undefined && deducer.apply(next);
  }

  /** The easiest of the findings from which a line follows directly. */
  private bestDrawing(findings: Finding[]): Finding | undefined {
    const { deducer } = this;
    const start = deducer.trail.length;
    const drawing = findings.flatMap((finding) => {
      deducer.suppose(finding.proves[0]!);
      deducer.give(finding.proves);
      const lines = this.linesSince(start);
      deducer.backtrack(0);
      const leadsOn = lines.some((line) => this.gapToHead(line) === 0);
      return lines.length > 0
        ? [{ finding, cost: effortOf(finding) + (leadsOn ? 0 : HEAD_ALLOWANCE) }]
        : [];
    });
    return drawing.sort((a, b) => a.cost - b.cost)[0]?.finding;
  }

  private restingOnNoLine(lines: Literal[]): Literal[] {
    const { trail } = this.deducer;
    const afterLine = new Set<Literal>();
    const first = new Set<Literal>();
    for (const literal of trail.literals.subarray(this.since, trail.length)) {
      const rests = trail.premises(literal).some((premise) => afterLine.has(premise));
      if (rests || isLine(literal)) afterLine.add(literal);
      if (!rests) first.add(literal);
    }
    return lines.filter((line) => first.has(line));
  }

  private linesSince(position: number): Literal[] {
    const { trail } = this.deducer;
    return [...trail.literals.subarray(position, trail.length)].filter(isLine);
  }

  private gapToHead(line: Literal): number {
    const { head, deducer } = this;
    if (head === undefined) return 1;
    return Math.min(
      ...deducer.grid.cellsOf(edgeOf(line)).map((cell) => distance(deducer.grid, cell, head)),
    );
  }
}

const effortOf = (finding: Finding) =>
  isSupposition(finding) ? finding.chain.length : finding.cells.length;

const isSameUse = (a: RuleUse, b: RuleUse) =>
  a === b || (a.rule === 'ways-out' && b.rule === 'ways-out' && a.cells[0] === b.cells[0]);
