import type { Bounds } from '../core/limits';
import {
  DIFFICULTIES,
  type AnyPuzzle,
  type Difficulty,
  type Size,
  type Solution,
} from '../core/puzzle';
import { Random } from '../core/random';
import type { Reason } from '../core/reason';
import type { Scale } from './grader';
import { generationReason } from './reasons';

/** An option with a few fixed values. */
export interface Variety {
  key: string;
  label: string;
  /** What it does, in a sentence. */
  note: string;
  /** Each with its name in a list, and in a puzzle's caption. */
  values: { value: string | boolean; label: string; caption: string }[];
  fallback: string | boolean;
  /** The reason given for any other value. */
  refusal: Reason;
}

/** An option that is a number of clues. Where it is given, it takes the place of the difficulty. */
export interface Count {
  key: string;
  label: string;
  note: string;
  boundsAt(size: Size): Bounds;
  refusal(bounds: Bounds, size: Size): Reason;
}

/** The sizes and options at which one kind can be generated. */
export interface Repertoire {
  sides: Bounds;
  varieties: Variety[];
  count?: Count;
  difficultiesAt(size: Size): Difficulty[];
  /** The codes of the techniques that a puzzle can be made to need. */
  techniquesAt(size: Size): string[];
}

export const symmetryOption = (fallback: boolean): Variety => ({
  key: 'symmetric',
  label: 'Layout',
  note: 'Symmetric clues look the same when the board is turned or mirrored.',
  values: [
    { value: true, label: 'Symmetric', caption: 'symmetric' },
    { value: false, label: 'Free', caption: 'free layout' },
  ],
  fallback,
  refusal: generationReason('symmetric'),
});

/** The value of one of a kind's own options. It has not been validated. */
export const optionValue = (options: object, option: Variety | Count | undefined): unknown =>
  option && (options as Record<string, unknown>)[option.key];

/** Smaller boards have too little room for the reasoning that makes a board hard. */
const FEWEST_CELLS_FOR_HARD = 36;

export const levelsByArea = ({ rows, cols }: Size): Difficulty[] =>
  DIFFICULTIES.slice(0, rows * cols >= FEWEST_CELLS_FOR_HARD ? 4 : 2);

/** What to generate, with every default filled in. `Own` is the kind's own options. */
export type Recipe<Own> = Size & { difficulty: Difficulty; technique?: string } & Own;

export interface Made<P> {
  puzzle: P;
  solution: Solution;
  /** The level that the grader measured. */
  difficulty: Difficulty;
}

/** One kind's generator and scale. If either changes what it gives, `EDITION` must rise. */
export interface PuzzleGenerator<P extends AnyPuzzle, Own> {
  /** One try at a puzzle. Most tries do not make one of the wanted level. */
  attempt(recipe: Recipe<Own>, random: Random): Made<P> | undefined;
  /** How many tries to make before giving up. */
  mostAttempts(recipe: Recipe<Own>): number;
  /** What its puzzles are graded by. */
  scale: Scale<P>;
}
