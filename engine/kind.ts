import type { Edge, Puzzle, Reason, Solution } from './puzzle';
import type { RuleSet } from './search/rule-set';

/** All that the engine needs to know about one kind of puzzle. */
export interface Kind<P extends Puzzle> {
  name: string;
  /** Why the clues are malformed. The board's size has been checked already. */
  validate(puzzle: P): Reason | undefined;
  /** Why there is no solution, where that is plain without searching. */
  precheck(puzzle: P): Reason | undefined;
  rules(puzzle: P): RuleSet;
  /** Puts the lines of a solution in order. */
  trace(puzzle: P, lines: Edge[]): Solution;
  /** The rules that a drawing breaks. Its lines are known to join neighbouring cells. */
  check(puzzle: P, lines: Edge[]): Reason[];
}
