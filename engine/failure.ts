import { Wording } from './deduce/wording';
import { reason, type Puzzle, type Reason } from './puzzle';
import type { RuleUse } from './search/rule';

/** Says why a puzzle has no solution, from the rule that the search ended on. */
export function failureReason(puzzle: Puzzle, use: RuleUse): Reason {
  if (use.rule === 'learnt' || use.rule === 'given' || use.rule === 'taut') {
    return reason(
      'no-solution',
      'Every attempt fails, most often around the marked cells.',
      use.cells,
    );
  }
  return reason(
    use.rule,
    `The forced moves would ${new Wording(puzzle).consequence(use)}.`,
    use.cells,
  );
}
