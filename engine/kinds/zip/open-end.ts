import type { RuleSet } from '../../search/rule-set';
import type { ZipPuzzle } from './puzzle';
import { zipRules } from './rules';
import { possibleEnds } from './solve';

/**
 * The rules that hold while the end is unknown: any cell of the right colour may take one line or
 * two. The count of each colour then leaves room for just one of them to take one.
 */
export function openEndRules(puzzle: ZipPuzzle): RuleSet {
  const rules = zipRules(puzzle);
  const mayEnd = new Uint8Array(rules.grid.cellCount);
  for (const cell of possibleEnds(puzzle)) mayEnd[cell] = 1;
  rules.degrees[puzzle.numbers.at(-1)!] = 2;
  return { ...rules, mayEnd, checks: [], roughSolution: undefined };
}
