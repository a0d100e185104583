import type { Literal } from './literal';
import type { RuleUse, Source } from './rule';
import type { Trail } from './trail';

/** A conclusion reached from outside propagation, with its reason spelt out. */
export interface Finding extends RuleUse {
  premises: Literal[];
  /** Empty when the premises contradict each other. */
  proves: Literal[];
}

/** Puts findings on the trail. A witness is the finding's index. */
export class Findings implements Source {
  private readonly applied: Finding[] = [];

  constructor(private readonly trail: Trail) {}

  apply(finding: Finding): boolean {
    const { trail, applied } = this;
    // A contradiction is read at once, so a long search need not keep them all.
    if (applied.at(-1)?.proves.length === 0) applied.pop();
    const index = applied.push(finding) - 1;
    if (finding.proves.length === 0) return trail.force(trail.impossible, this, index);
    return finding.proves.every((literal) => trail.force(literal, this, index));
  }

  premises(_literal: Literal, witness: number, _before: number, into: Literal[]) {
    for (const premise of this.applied[witness]!.premises) into.push(premise);
  }

  describe(_literal: Literal, witness: number): Finding {
    return this.applied[witness]!;
  }
}
