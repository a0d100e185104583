import { edgesOfPath } from '../../../core/geometry';
import type { Cell, Difficulty } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import type { Edition, Recipe } from '../../../generation/edition';
import { attemptsFor } from '../../../generation/edition-1/scale';
import { Deducer } from '../../../search/deducer';
import { gridOf } from '../../../search/grid';
import { probe } from '../../../search/probing';
import { only } from '../../../search/rule-list';
import { Budget } from '../../../search/search';
import { findSolutions } from '../../../search/solutions';
import type { NumberlinkOptions, NumberlinkPuzzle } from '../puzzle';
import { straightCoverRules, tautLinkageRules } from '../taut';
import { DetourFinder } from './detour';
import { pairsByLevel } from './pair-counts';
import { PathCover } from './paths';

export const numberlinkEdition1: Edition<NumberlinkPuzzle, NumberlinkOptions> = {
  mostAttempts: attemptsFor,
  attempt,
  grade,
};

/** Closed: every seed and grade rests on exactly these. */
const RULES = ['loop', 'mismatch', 'straight'];

const WRIGGLES_PER_CELL = 300;
const REPAIRS = 300;
const WRIGGLES_PER_REPAIR = 20;
/** Decisions allowed for the proof. Seeds depend on it only when it is reached. */
const PROOF_LIMIT = 60_000;

/** Covers the board with paths, shakes out the plain detours, and proves that there are no others. */
function attempt(recipe: Recipe<NumberlinkOptions>, random: Random) {
  const { rows, cols } = recipe;
  const grid = gridOf(recipe);
  const count = recipe.pairs ?? pairsByLevel(recipe)[recipe.difficulty];
  // Even three cells keep a pair's ends apart, as no path touches itself.
  const shortest = grid.cellCount >= 5 * count ? 4 : 3;
  const cover = new PathCover(grid, random);
  if (!grow(cover, count, shortest, random) || !repair(cover, shortest, random)) return undefined;

  const solution = cover.living
    .map((id) => cover.paths[id]!)
    .map((path) => (path[0]! < path.at(-1)! ? path : path.reverse()))
    .sort((a, b) => a[0]! - b[0]!);
  const pairs = solution.map((path): [Cell, Cell] => [path[0]!, path.at(-1)!]);
  const puzzle: NumberlinkPuzzle = { kind: 'numberlink', rows, cols, pairs };
  const difficulty = grade(puzzle);
  if (recipe.pairs === undefined && difficulty !== recipe.difficulty) return undefined;

  const lines = solution.flatMap(edgesOfPath).map((edge) => grid.idOf(edge));
  const others = findSolutions(tautLinkageRules(puzzle, lines), new Budget(PROOF_LIMIT), {
    wanted: 1,
  });
  return others.found.length > 0 || others.cutShort ? undefined : { puzzle, solution, difficulty };
}

/** The pair count sets the level, and effort corrects it: easy needs no guess, and hard is not automatic. */
function grade(puzzle: NumberlinkPuzzle): Difficulty {
  const levels = pairsByLevel(puzzle);
  const pairs = puzzle.pairs.length;
  // People solve these by assuming that no path doubles back, so effort is measured that way too.
  const deducer = new Deducer(only(straightCoverRules(puzzle), RULES));
  if (pairs >= levels.easy)
    return deducer.consistent && probe(deducer) && deducer.isComplete ? 'easy' : 'medium';
  if (pairs > levels.hard || deducer.isComplete) return 'medium';
  return pairs > levels.expert ? 'hard' : 'expert';
}

/** Merges single cells into `count` paths, then lets the short ones feed on the long. */
function grow(cover: PathCover, count: number, shortest: number, random: Random): boolean {
  const { living, paths } = cover;
  let wriggles = WRIGGLES_PER_CELL * cover.grid.cellCount;
  while (living.length > count && wriggles-- > 0) cover.wriggle(random.pick(living), 1, true);
  while (wriggles-- > 0) {
    const stub = living.find((id) => paths[id]!.length < shortest);
    if (stub === undefined) return true;
    cover.wriggle(stub, shortest, false);
    cover.wriggle(random.pick(living), shortest, false);
  }
  return false;
}

/** Disturbs only the paths that have a detour, so that the sound parts of the board survive. */
function repair(cover: PathCover, shortest: number, random: Random): boolean {
  const { living } = cover;
  const finder = new DetourFinder(cover);
  let repairs = 0;
  for (let index = 0, sound = 0; sound < living.length;) {
    const id = living[index % living.length]!;
    const partner = finder.partnerOf(id);
    if (partner === undefined) {
      index++;
      sound++;
      continue;
    }
    if (++repairs > REPAIRS) return false;
    sound = 0;
    for (let wriggle = 0; wriggle < WRIGGLES_PER_REPAIR; wriggle++)
      cover.wriggle(random.below(2) ? id : partner, shortest, false);
  }
  return true;
}
