import type { Cell } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { searchReason } from './reasons';
import { UNNAMED, type RuleUse } from './rule';

/** By code: what breaking one of a kind's own rules would do at some cells, to follow "would". */
export type Failures = Record<string, (cells: Cell[]) => string>;

/** Why a puzzle has no solution, from the rule that the search ended on. */
export function explainFailure({ rule, cells }: RuleUse, failures: Failures): Reason {
  if (rule === UNNAMED.rule) return searchReason('no-solution', { cells });
  const outcome =
    { ...SHARED_FAILURES, ...failures }[rule]?.(cells) ?? 'break a rule at the marked cells';
  return { code: rule, values: {}, message: `The forced moves would ${outcome}.`, cells };
}

export const SHARED_FAILURES: Failures = {
  stranded: () => 'strand the marked cell',
  branch: () => 'make the line branch at the marked cell',
  loop: () => 'close a loop',
  pocket: () => 'cut off the marked pocket',
};
