import type { Cell } from '../core/puzzle';
import type { Literal } from './literal';

/** One use of a rule, as a hint would point it out. */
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
  /** Whether it rests only on the lines as far as the nearest number on each side. */
  isAboutNumbers?: boolean;
}

export const NO_LOOP: JoinRule = { code: 'loop' };

/** For what is assumed or learnt, and so has no rule that a person would name. */
export const UNNAMED: RuleUse = { rule: 'unnamed', cells: [] };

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
  describe: () => UNNAMED,
};
