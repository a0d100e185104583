import type { Cell } from '../puzzle';
import type { Literal } from './literal';

/** Rules about how many lines meet in one cell. */
export type DegreeRule = 'ways-out' | 'full' | 'dead-end' | 'stranded' | 'branch';

/** Rules about which loose ends may be joined. */
export const JOIN_RULES = [
  'loop',
  'order',
  'early-finish',
  'mismatch',
  'short-loop',
  'loop-done',
] as const;
export type JoinRule = (typeof JOIN_RULES)[number];

/** Rules that look at a whole region. */
export type RegionRule = 'pocket' | 'bottleneck' | 'checkerboard' | 'cut-off';

/** Rules that a puzzle kind writes as clauses. */
export type ClauseRule =
  'white-straight' | 'white-turn' | 'black-turn' | 'black-straight' | 'no-loop' | 'taut';

export type Rule =
  ClauseRule | DegreeRule | JoinRule | RegionRule | 'supposition' | 'given' | 'learnt';

/** One use of a rule, as a hint would point it out. */
export interface RuleUse {
  rule: Rule;
  cells: Cell[];
}

/**
 * Whatever forces a literal answers for it later. Most reasons are never asked for, so forcing
 * stores only a `witness`, a number that means something to that source alone.
 */
export interface Source {
  /** Adds the literals, all set before trail position `before`, that force `literal`. */
  premises(literal: Literal, witness: number, before: number, into: Literal[]): void;
  describe(literal: Literal, witness: number): RuleUse;
}

/** The source of what needs no reason: walls, the player's marks and the search's decisions. */
export const GIVEN: Source = {
  premises() {},
  describe: () => ({ rule: 'given', cells: [] }),
};
