import type { Cell, Difficulty, Edge, Puzzle, Reason, Solution } from './puzzle';
import type { Answers } from './search/answers';
import type { RuleSet } from './search/rule-set';
import type { Budget } from './search/search';
import type { Table } from './text/table';

/** All that the engine needs to know about one kind of puzzle. */
export interface Kind<P extends Puzzle> {
  name: string;
  /** Why the clues are malformed. The board's size has been checked already. */
  validate(puzzle: P): Reason | undefined;
  /** Why there is no solution, where that is plain without searching. */
  precheck?(puzzle: P): Reason | undefined;
  rules(puzzle: P): RuleSet;
  /** Replaces a plain search over `rules`, where the kind knows a quicker way to the same answers. */
  findAnswers?(puzzle: P, budget: Budget): Answers;
  /** Puts the lines of a solution in order. */
  trace(puzzle: P, lines: Edge[]): Solution;
  /** The rules that a drawing breaks. Its lines are known to join neighbouring cells. */
  check(puzzle: P, lines: Edge[]): Reason[];
  /** The number written in a cell, for hints to call it by. */
  numberAt?(puzzle: P, cell: Cell): number | undefined;
  /** Where play is one line growing from a start: that line, as far as `lines` take it. */
  lead?(puzzle: P, lines: Edge[]): Cell[];
  grade(puzzle: P): Difficulty;
  /** Reads the clues from a grid of text. Throws `Refused` if they are not this kind's. */
  fromTable(table: Table): P;
  /** The rows of a picture that `parsePuzzle` reads back. */
  picture(puzzle: P): string[];
}
