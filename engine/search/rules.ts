import type { Cell } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { Grid, type EdgeId, type Literal } from './grid';
import type { Propagator } from './propagator';
import { searchReason } from './reasons';

/** A rule, and the cells where it applies. */
export interface RuleUse {
  /** The rule's code. */
  rule: string;
  cells: Cell[];
}

/** A rule that can no longer be kept, with the literals that together make that so. */
export interface Conflict extends RuleUse {
  premises: Literal[];
}

/** A rule about which loose ends may be joined. */
export interface JoinRule {
  code: string;
  /**
   * True if the rule depends only on the lines as far as the nearest number on each side, which
   * gives shorter premises.
   */
  isAboutNumbers?: boolean;
}

export const NO_LOOP: JoinRule = { code: 'loop' };

/** For decisions and learnt clauses, which have no rule that a person would name. */
export const UNNAMED: RuleUse = { rule: 'unnamed', cells: [] };

/**
 * Whatever forces a literal must be able to explain it later. Most explanations are never asked
 * for, so forcing stores only a `witness`: a number from which that source can rebuild the reason.
 */
export interface Source {
  /** Adds the literals, all set before trail position `before`, that force `literal`. */
  premises(literal: Literal, witness: number, before: number, into: Literal[]): void;
  describe(literal: Literal, witness: number): RuleUse;
}

/**
 * The source of literals that need no reason: walls, the player's marks and the search's decisions.
 */
export const GIVEN: Source = {
  premises() {},
  describe: () => UNNAMED,
};

/** What is known at the ends of the fragments drawn so far. */
export interface FragmentEnds {
  /** By end: the other end. */
  mate: Int32Array;
  /** By end: the nearest number along the fragment, or 0. */
  tag: Int32Array;
  /** By end: how many required cells the fragment holds. */
  weight: Int32Array;
  totalWeight: number;
  rules: LocalRules;
}

/** Names the rule that forbids joining two neighbouring loose ends, if one does. */
export type JoinJudge = (fragments: FragmentEnds, end: Cell, other: Cell) => JoinRule | undefined;

/** Takes a clause: literals of which at least one must hold. */
export type Require = (use: RuleUse, ...literals: Literal[]) => void;

/** Local rules, written as clauses. */
export type ClauseSet = (require: Require) => void;

/** One puzzle, as the rules that propagation applies. */
export interface LocalRules {
  grid: Grid;
  /** By cell: how many lines meet there. 1 at a path's end, otherwise 2. */
  degrees: Uint8Array;
  /** By cell: 1 where the line must pass, 0 where the cell may stay empty. */
  required: Uint8Array;
  /** By cell: 1 where a path may stop, though it need not. */
  mayEnd?: Uint8Array;
  /** By cell: the number written there, or 0. */
  tags: Int32Array;
  walls: EdgeId[];
  /** Every rule that the judge can name. */
  joinRules: JoinRule[];
  judge: JoinJudge;
  clauses: ClauseSet[];
}

/** Examines the whole board for a proof that it can no longer be finished. */
export type Check = (propagator: Propagator) => Conflict | undefined;

/** A puzzle's rules, with all that speeds a search over them. */
export interface RuleSet extends LocalRules {
  /** Whether to try both values of every edge before the first decision. */
  probesFirst?: boolean;
  /** Too slow for every step, so the search runs them now and then. */
  checks: Check[];

  /** The lines of an approximate solution. A search that keeps restarting tries these first. */
  roughSolution?: (propagator: Propagator, attempt: number) => EdgeId[] | undefined;
  /** Conflicts in the shortest run between restarts. */
  restartUnit: number;
}

/**
 * By rule code: what breaking one of a kind's own rules would do. Each phrase follows the word
 * "would".
 */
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
