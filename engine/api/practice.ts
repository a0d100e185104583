import { range } from '../core/geometry';
import type { Difficulty } from '../core/puzzle';
import { Random } from '../core/random';
import { EDITION, typeableSeed } from '../generation/seeds';
import type { KindName, Puzzle } from '../kinds/light';
import { repertoireOf, starterOf, type Choice, type SeededChoice } from './choices';
import { formatPuzzle, symmetryKey } from './format';

/** The puzzles that are chosen for a player. */

const square = (side: number) => ({ rows: side, cols: side });

export const firstChoice = (kind: KindName): Choice => ({
  ...starterOf(kind),
  ...square(5),
  difficulty: 'easy',
});

/**
 * Options for a puzzle that needs a technique, at the offered size that is nearest to `side`. There
 * are none for a technique that only hints use.
 */
export function choiceFor(kind: KindName, technique: string, side = 7): Choice | undefined {
  const choices = range(6)
    .flatMap((step) => [square(5 + step), { rows: 5 + step, cols: 6 + step }])
    .map((size): Choice => ({ ...starterOf(kind), ...size, technique }))
    .filter((choice) => repertoireOf(choice).techniquesAt(choice).includes(technique));
  const distance = ({ rows, cols }: Choice) => Math.abs(rows + cols - 2 * side);
  return choices.sort((a, b) => distance(a) - distance(b))[0];
}

/** The size and level of the puzzle of the day, from Monday to Sunday. */
const WEEK: [side: number, Difficulty][] = [
  [6, 'easy'],
  [7, 'easy'],
  [7, 'medium'],
  [8, 'medium'],
  [8, 'hard'],
  [9, 'hard'],
  [9, 'expert'],
];

/** `month` and `day` count from 1. The date is the seed, so everyone gets the same puzzle. */
export function optionsOfTheDay(
  kind: KindName,
  year: number,
  month: number,
  day: number,
): SeededChoice {
  // Zeller's rule, in which a year starts in March.
  const [years, months] = month < 3 ? [year - 1, month + 13] : [year, month + 1];
  const leapDays = (years >> 2) - Math.floor(years / 100) + Math.floor(years / 400);
  const [side, difficulty] =
    WEEK[(day + Math.floor((13 * months) / 5) + years + leapDays + 5) % 7]!;
  const seed = [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
  return { kind, ...square(side), difficulty, edition: EDITION, seed };
}

function hashOf(text: string): string {
  const random = new Random(text);
  return typeableSeed(random) + typeableSeed(random);
}

/** A page's board is one game, however often it is opened. */
export const pageGameId = (puzzle: Puzzle) => `page-${hashOf(formatPuzzle(puzzle))}`;

/** The same for a board however it is turned, mirrored or labelled, since its answer is too. It is stored. */
export const boardId = (puzzle: Puzzle) => hashOf(symmetryKey(puzzle));
