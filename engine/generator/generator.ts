import type { Difficulty, KindName, Puzzle, Size, Solution } from '../puzzle';
import type { Random } from '../random';

export interface GenerateOptions extends Size {
  kind: KindName;
  seed: string;
  /** Medium by default. */
  difficulty?: Difficulty;
  /** Numberlink only. It overrides `difficulty`. */
  pairs?: number;
  /** Pearl only. Long by default. */
  loop?: 'short' | 'long';
  /** Zip only. Off by default. */
  walls?: boolean;
}

export interface Generated {
  puzzle: Puzzle;
  solution: Solution;
  /** As measured. */
  difficulty: Difficulty;
}

/** The options with their defaults filled in. */
export type Recipe = Required<Omit<GenerateOptions, 'pairs'>> & Pick<GenerateOptions, 'pairs'>;

/** One try at a puzzle. Most answers do not make one of the wanted level. */
export type Attempt = (recipe: Recipe, random: Random) => Generated | undefined;
