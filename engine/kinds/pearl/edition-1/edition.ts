import { Drawing } from '../../../core/drawing';
import { allCells } from '../../../core/geometry';
import type { Cell, Edge } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import type { Edition, Recipe } from '../../../generation/edition';
import { attemptsFor, gradeByDeduction, type Clues } from '../../../generation/edition-1/scale';
import { thinTo } from '../../../generation/edition-1/thinning';
import { gridOf } from '../../../search/grid';
import { bottleneckSteps } from '../../../search/regions/bottleneck';
import { pocketSteps } from '../../../search/regions/pocket';
import type { RuleList } from '../../../search/rule-list';
import type { PearlOptions, PearlPuzzle } from '../puzzle';
import { pearlRules } from '../rules';
import { BLACK, EMPTY, Loop, WHITE } from './loop';

export const pearlEdition1: Edition<PearlPuzzle, PearlOptions> = {
  mostAttempts: attemptsFor,
  attempt,
  grade: (puzzle) => gradeByDeduction(pearlClues(puzzle)),
};

/** Closed: every seed and grade rests on exactly these. */
const RULES: RuleList = {
  direct: ['short-loop', 'pearls'],
  wholeBoard: [],
  regions: [pocketSteps, bottleneckSteps],
};

/** In tenths, by what a cell holds: nothing, a white pearl, a black pearl, no line at all. */
const WORTH = { long: [0, 10, 25, -7], short: [0, 10, 25, 11] };
/** The share of the cells that each kind of loop covers, in per cent. */
const COVER = { long: { min: 78, max: 100 }, short: { min: 40, max: 72 } };
/** Losses count a little even on the first sweep, as if this many had gone before. */
const HEAD_START = 20;

/** About 2^20 * e^(-loss / 10), by repeated integer steps, as `Math.exp` differs between engines. */
const ODDS = [1 << 20];
while (ODDS.at(-1)! > 0) ODDS.push(Math.floor((ODDS.at(-1)! * 905) / 1000));

/** Shapes a loop that earns many pearls, gives it them all, then takes pearls away. */
function attempt(recipe: Recipe<Required<PearlOptions>>, random: Random) {
  const { rows, cols, difficulty } = recipe;
  const loop = anneal(recipe, random);
  const cells = allCells(recipe);
  const holding = (clue: number) => cells.filter((cell) => loop.clueOf(cell) === clue);
  const covered = 100 * (cells.length - holding(EMPTY).length);
  const { min, max } = COVER[recipe.loop];
  if (covered < min * cells.length || covered > max * cells.length) return undefined;

  const edges = [
    ...cells.filter(loop.goesRight).map((cell): Edge => [cell, cell + 1]),
    ...cells.filter(loop.goesDown).map((cell): Edge => [cell, cell + cols]),
  ];
  const full: PearlPuzzle = {
    kind: 'pearl',
    rows,
    cols,
    white: holding(WHITE),
    black: holding(BLACK),
  };
  const clues = pearlClues(full);
  const groups = random.shuffled(clues.removable).map((cell) => [cell]);
  const kept = thinTo(
    difficulty,
    clues,
    groups,
    edges.map((edge) => gridOf(recipe).idOf(edge)),
  );
  const puzzle = kept && withPearls(full, kept);
  if (!puzzle || puzzle.white.length === 0 || puzzle.black.length === 0) return undefined;
  return { puzzle, solution: [new Drawing(recipe, edges).follow(edges[0]![0])], difficulty };
}

function withPearls(puzzle: PearlPuzzle, kept: Cell[]): PearlPuzzle {
  const stays = new Uint8Array(puzzle.rows * puzzle.cols);
  for (const cell of kept) stays[cell] = 1;
  const keep = (cells: Cell[]) => cells.filter((cell) => stays[cell]);
  return { ...puzzle, white: keep(puzzle.white), black: keep(puzzle.black) };
}

const pearlClues = (puzzle: PearlPuzzle): Clues => ({
  ruleList: RULES,
  removable: [...puzzle.white, ...puzzle.black],
  rulesWith: (kept) => pearlRules(withPearls(puzzle, kept)),
});

/** Flips faces at random, and grows ever less willing to give up a pearl. */
function anneal(recipe: Recipe<Required<PearlOptions>>, random: Random): Loop {
  const loop = new Loop(recipe, random);
  const worth = WORTH[recipe.loop];
  // The loop grows from one square, so a larger board needs longer.
  const sweeps = 20 + 4 * Math.max(recipe.rows, recipe.cols);
  for (let sweep = 1; sweep <= sweeps; sweep++) {
    for (const face of loop.faces) {
      if (!loop.canFlip(face)) continue;
      const before = loop.worthAround(face, worth);
      loop.flip(face);
      const loss = Math.floor(
        ((before - loop.worthAround(face, worth)) * (sweep + HEAD_START)) / sweeps,
      );
      if (random.below(ODDS[0]!) >= (loss < 0 ? ODDS[0]! : (ODDS[loss] ?? 0))) loop.flip(face);
    }
  }
  return loop;
}
