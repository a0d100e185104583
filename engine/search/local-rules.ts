import type { Cell } from '../core/puzzle';
import { Grid, type EdgeId } from './grid';
import type { Literal } from './literal';
import type { JoinRule, RuleUse } from './rule';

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
