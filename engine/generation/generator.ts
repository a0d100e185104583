import type { Difficulty, Size, Solution } from '../core/puzzle';
import { Random } from '../core/random';
import type { EdgeId } from '../search/grid';

/** What to generate, with every default filled in. `Own` is the kind's own options. */
export type Recipe<Own> = Size & { difficulty: Difficulty; technique?: string } & Own;

/** The lines of a puzzle's only solution. */
export type OnlyAnswer = { lines: Set<EdgeId>; isOnly: true };

export interface Made<P> {
  puzzle: P;
  solution: Solution;
  /** As measured. */
  difficulty: Difficulty;
}

/** One kind's generator and scale. If either changes what it gives, `EDITION` must rise. */
export interface PuzzleGenerator<P, Own> {
  /** One try at a puzzle. Most tries do not make one of the wanted level. */
  attempt(recipe: Recipe<Own>, random: Random): Made<P> | undefined;
  /** How many tries to make before giving up. */
  mostAttempts(recipe: Recipe<Own>): number;
  /** The puzzle has exactly one solution. */
  grade(puzzle: P, answer: OnlyAnswer): Difficulty;
}
