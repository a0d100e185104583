import type { Deducer } from './deducer';
import type { Conflict } from './rule';
import type { EdgeId } from './grid';
import type { LocalRules } from './local-rules';

/** Looks over the whole board for a proof that it can no longer be finished. */
export type Check = (deducer: Deducer) => Conflict | undefined;

/** A puzzle's rules, with all that speeds a search over them. */
export interface RuleSet extends LocalRules {
  /** Whether to try both values of every edge before the first decision. */
  probesFirst?: boolean;
  /** Too slow for every step, so the search runs them now and then. */
  checks: Check[];

  /** The lines of a rough solution, to steer a search that is getting nowhere. */
  roughSolution?: (deducer: Deducer, attempt: number) => EdgeId[] | undefined;
  /** Conflicts in the shortest run between restarts. */
  restartUnit: number;
}
