import type { Cell } from '../core/puzzle';
import type { Deducer } from './deducer';
import type { Finding } from './findings';
import type { Fragments } from './fragments';
import type { EdgeId, Grid } from './grid';
import type { Literal } from './literal';
import type { JoinRule, RuleUse } from './rule';

/** Names the rule that forbids joining two neighbouring loose ends, if one does. */
export type JoinJudge = (fragments: Fragments, end: Cell, other: Cell) => JoinRule | undefined;

/** Looks over the whole board for a proof that it can no longer be finished. */
export type Check = (deducer: Deducer) => Finding | undefined;

/** Looks over the whole board for all that one rule proves. Each finding is a step for a person. */
export type RegionRule = (deducer: Deducer) => Finding[];

/** Takes a clause: literals of which at least one must hold. */
export type Require = (use: RuleUse, ...literals: Literal[]) => void;

/** Local rules, written as clauses. */
export interface ClauseSet {
  name: string;
  write(require: Require): void;
}

/** One puzzle, in the terms that the search core understands. */
export interface RuleSet {
  grid: Grid;
  /** By cell: how many lines meet there. 1 at a path's end, otherwise 2. */
  degrees: Uint8Array;
  /** By cell: 1 where the line must pass, 0 where the cell may stay empty. */
  required: Uint8Array;
  /** By cell: the number written there, or 0. */
  tags: Int32Array;
  walls: EdgeId[];
  /** Every rule that the judge can name. */
  joinRules: JoinRule[];
  judge: JoinJudge;
  clauses: ClauseSet[];
  /** Whether to try both values of every edge before the first decision. */
  probesFirst?: boolean;
  /** Too slow for every step, so the search runs them now and then. */
  checks: Check[];

  /** The lines of a rough solution, to steer a search that is getting nowhere. */
  roughSolution?: (deducer: Deducer, attempt: number) => EdgeId[] | undefined;
  /** Conflicts in the shortest run between restarts. */
  restartUnit: number;
}
