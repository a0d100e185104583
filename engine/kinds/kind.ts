import type { Editing } from '../core/draft';
import type { AnyPuzzle, Cell, Edge, Solution } from '../core/puzzle';
import type { Reason } from '../core/reason';
import type { GridReading, SeenGrid } from '../core/seen-grid';
import type { Shape } from '../core/shapes';
import type { Sizing } from '../core/validate';
import type { Reader } from '../formats/reader';
import type { PuzzleGenerator, Recipe, Repertoire } from '../generation/generator';
import type { StrokeRules } from '../play/stroke';
import type { Failures, RuleSet } from '../search/rules';
import type { Budget, Solutions } from '../search/search';
import type { Teaching } from '../techniques/technique';

/** A change of rules that a puzzle asks for by setting `key`. Its name titles such a puzzle's text. */
export interface Variant<P = AnyPuzzle> {
  key: string;
  name: string;
  rule: string;
  /** In place of the kind's own. */
  howToPlay: string;
  example: { puzzle: P; solution: Solution };
  /** For a puzzle that has an answer only this way: when it has, and the words that accept that. */
  when: string;
  allow: string;
}

/** One small change to a board, such as would undo a slip in entering it. */
export interface Fix<P> {
  puzzle: P;
  description: string;
  /** The cells that the change touches. */
  cells: Cell[];
}

/** A board with some clues, or a wall, taken off in such a way that its answers still fit. */
export interface Reduction<P> {
  puzzle: P;
  cells?: Cell[];
  wall?: Edge;
}

/** What any page may know of a kind: enough to validate, check, play and describe its puzzles. */
export interface LightKind<P extends AnyPuzzle, Own extends object> extends Sizing {
  /** Why the clues are malformed. The board's size has been checked already. */
  validate(puzzle: P): Reason | undefined;
  /** The rules that a drawing breaks. Its lines are known to join neighbouring cells. */
  check(puzzle: P, lines: Edge[]): Reason[];
  /** The codes that `check` gives a drawing that is merely unfinished. */
  unfinished: string[];
  /** Where every cell must be filled: how to say that nothing else is lacking. */
  allJoined?: string;
  /** The lines of one of a solution's lists of cells. */
  edgesAlong(cells: Cell[]): Edge[];

  strokeRules(puzzle: P): StrokeRules;
  /** Where play is one path growing from a start: that path, as far as `lines` take it. */
  playerPath?(puzzle: P, lines: Edge[]): Cell[];

  editing: Editing<P>;
  /** What help shows more of at each press: the answer as far as the next one of these. */
  piece: string;

  /**
   * Reads a grid that was seen on a page or in a picture. `memory` starts as an empty object, and is
   * the same for each reading of one page, so that the kind can keep what it has learnt there.
   */
  readGrid(grid: SeenGrid, memory?: object): GridReading<P>;

  howToPlay: string;
  variant?: Variant<P>;
  example: { puzzle: P; solution: Solution };
  /** Its clues, each moved to another cell, in an order that does not depend on their labels. */
  movedClues(puzzle: P, move: (cell: Cell) => Cell): unknown;
  /** The rows of a picture that `parsePuzzle` reads back. */
  picture(puzzle: P): string[];
  /** Its clues and walls, for paper. On an answer they give way to the line. */
  draw(puzzle: P, isAnswer: boolean): Shape[];
  /** A link to play it on puzz.link. */
  link?(puzzle: P): string;
  /** By code. */
  techniqueNames: Record<string, string>;
  repertoire: Repertoire;
  /** What a new player is given. */
  starter: Recipe<Own>;
}

/** What only a worker carries: how to search, teach, generate and read a kind. */
export interface HeavyKind<P extends AnyPuzzle, Own extends object> {
  /** Why there is no solution, where that is plain without searching. */
  precheck?(puzzle: P): Reason | undefined;
  rules(puzzle: P): RuleSet;
  /**
   * Replaces a plain search over `rules`, where the kind knows a quicker way to the same solutions.
   * It calls `budget.startProof` once it has one.
   */
  findSolutions?(puzzle: P, budget: Budget): Solutions;
  /** Puts the lines of a solution in order. */
  solutionOf(puzzle: P, lines: Edge[]): Solution;
  /** The words for the search's rules, when a puzzle has no solution. */
  failures(puzzle: P): Failures;
  /** The likeliest single changes that leave a board with exactly one solution. */
  suggestFixes?(puzzle: P): Fix<P>[];
  reductions(puzzle: P): Iterable<Reduction<P>>;
  teaching: Teaching<P>;
  /** Where a board calls its clues by other names than their numbers: a hint's sentence in those names. */
  rename?(puzzle: P, sentence: string): string;
  generator: PuzzleGenerator<P, Own>;
  reader: Reader<P>;
}
