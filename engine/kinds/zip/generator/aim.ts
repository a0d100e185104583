import type { Bounds } from '../../../core/limits';
import type { Random } from '../../../core/random';
import type { Recipe } from '../../../generation/generator';
import type { ZipOptions } from '../puzzle';
import type { Counts } from './figure';
import { NOT_BOTH, ORDER, TRIALS } from './rehearsal';
import { FIRST_HARD_RANK, ZIP_TECHNIQUES } from './repertoire';

/** What one try at a board sets out to make. */
export interface Aim {
  /** A rehearsal with this skill finishes the board. */
  skill: number;
  /** With the skill below it, at least so many lines stay missing. */
  stall: number;
  /** How many trials it needs, at least. */
  trials: number;
  turns: Bounds;
  counts: Counts;
  /** The figure is never worn down to fewer than this. */
  fewestNumbers: number;
  /** How many times a number, with its images, may be added to it. */
  additions: number;
}

const TRIALS_BY_LEVEL = { easy: 0, medium: 1, hard: 2, expert: 5 };

export function aimOf(recipe: Recipe<ZipOptions>, random: Random): Aim {
  const { rows, cols, walls, technique, difficulty, symmetric } = recipe;
  const cells = rows * cols;
  const percent = (count: number) => Math.round((cells * count) / 100);

  let [rank, trials] = [TRIALS, TRIALS_BY_LEVEL[difficulty]];
  if (technique) {
    rank = ZIP_TECHNIQUES.indexOf(technique);
    trials = rank < FIRST_HARD_RANK ? 1 : 2;
  } else if (difficulty === 'easy') rank = ORDER;
  else if (difficulty === 'medium' && random.chance(100)) rank = NOT_BOTH;
  const skill = Math.min(rank, TRIALS);
  if (skill < TRIALS) trials = 0;

  // Steering for trials wears some numbers away, so it starts with more. Walls make a board easier.
  const more = random.below(10);
  const wallShare = (trials > 1 || cells < 36 ? 20 : 30) - more + random.below(10);
  const fewestWalls = cells < 36 || trials > TRIALS_BY_LEVEL.hard ? 4 : 6;
  let counts = walls
    ? {
        numbers: 2 + percent((trials > 0 ? 13 : 9) + more),
        walls: Math.max(fewestWalls, percent(wallShare)),
      }
    : { numbers: 1 + percent(19 + more), walls: 0 };
  // Until their order counts, numbers say only where the path ends. No open board has just one path
  // between two ends, so these lessons get walls whether or not they were asked for.
  if (skill < ORDER)
    counts = {
      numbers: percent(18 + more),
      walls: percent(42 - 8 * skill - more + random.below(10)),
    };

  return {
    skill,
    stall: skill < ORDER ? skill : percent(33),
    trials,
    // Dailies with walls turn more often than those without.
    turns: {
      min: Math.ceil(((cells - 2) * (counts.walls ? 45 : 42)) / 100),
      max: Math.floor(((cells - 2) * (counts.walls ? 55 : 50)) / 100),
    },
    counts,
    fewestNumbers: percent(walls ? 15 : 20),
    // A stray number would spoil a small figure, and gentler ones are soon solved without it.
    additions: Math.floor(trials > 1 ? (cells - 16) / 24 : (cells - 52) / 14) * (symmetric ? 1 : 2),
  };
}
