import { edgesOfPath, tidyEdges } from '../../../core/geometry';
import type { Cell, Edge } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import type { Edition, Recipe } from '../../../generation/edition';
import { attemptsFor, gradeByDeduction, type Clues } from '../../../generation/edition-1/scale';
import { thinTo } from '../../../generation/edition-1/thinning';
import { gridOf, type Grid } from '../../../search/grid';
import { bottleneckSteps } from '../../../search/regions/bottleneck';
import { checkerboardSteps } from '../../../search/regions/checkerboard';
import { pocketSteps } from '../../../search/regions/pocket';
import type { RuleList } from '../../../search/rule-list';
import type { ZipOptions, ZipPuzzle } from '../puzzle';
import { zipRules } from '../rules';
import { symmetriesOf, type Symmetry } from '../symmetry';
import { wallFigure } from './wall-figures';
import { WindingPath } from './winding-path';

export const zipEdition1: Edition<ZipPuzzle, ZipOptions> = {
  mostAttempts: attemptsFor,
  attempt,
  grade: (puzzle) => gradeByDeduction(zipClues(puzzle)),
};

/** Closed: every seed and grade rests on exactly these. */
const RULES: RuleList = {
  direct: ['loop', 'order'],
  wholeBoard: ['early-finish'],
  regions: [pocketSteps, bottleneckSteps, checkerboardSteps],
};

const BITES_PER_CELL = 100;
/** Straighter paths need fewer numbers. An expert board has so few that its proofs would drag. */
const TURN_ODDS = { straight: [1000, 301, 91], winding: [1000, 500, 250] };
const FIGURE_TRIES = 24;

/** Numbers every cell of a winding path, then takes numbers away. */
function attempt(
  { rows, cols, difficulty, walls: wantsWalls }: Recipe<ZipOptions>,
  random: Random,
) {
  const grid = gridOf({ rows, cols });
  const symmetries = symmetriesOf(grid);
  const path = new WindingPath(
    grid,
    random,
    difficulty === 'expert' ? TURN_ODDS.winding : TURN_ODDS.straight,
  );
  // The half turn is the dailies' commonest symmetry, so it is listed twice.
  const symmetry = random.pick([symmetries[0]!, ...symmetries]);
  const walls = wantsWalls ? raiseWalls(grid, path, symmetry, random) : [];
  if (wantsWalls && walls.length < 4) return undefined;
  path.wander(BITES_PER_CELL * grid.cellCount);

  const full: ZipPuzzle = { kind: 'zip', rows, cols, numbers: path.cells, walls };
  const clues = zipClues(full);
  // Gentler boards can afford to keep their numbers in opposite pairs, as the dailies do.
  const isPaired = difficulty === 'easy' || difficulty === 'medium';
  const groups = isPaired
    ? inPairs(clues.removable, symmetries[0]!)
    : clues.removable.map((cell) => [cell]);
  const lines = edgesOfPath(path.cells).map((edge) => grid.idOf(edge));
  const kept = thinTo(difficulty, clues, random.shuffled(groups), lines);
  return kept && { puzzle: withNumbers(full, kept), solution: [path.cells], difficulty };
}

/** The same board with only its ends and the `kept` numbers, renumbered. */
function withNumbers(puzzle: ZipPuzzle, kept: Cell[]): ZipPuzzle {
  const stays = new Set([puzzle.numbers[0], ...kept, puzzle.numbers.at(-1)]);
  return { ...puzzle, numbers: puzzle.numbers.filter((cell) => stays.has(cell)) };
}

const zipClues = (puzzle: ZipPuzzle): Clues => ({
  ruleList: RULES,
  removable: puzzle.numbers.slice(1, -1),
  rulesWith: (kept) => zipRules(withNumbers(puzzle, kept)),
});

function raiseWalls(grid: Grid, path: WindingPath, symmetry: Symmetry, random: Random): Edge[] {
  const wanted = Math.floor((grid.cellCount * (22 + random.below(16))) / 100);
  let walls: Edge[] = [];
  for (let tries = 0; tries < FIGURE_TRIES && walls.length < wanted; tries++) {
    const figure = wallFigure(grid, symmetry, random);
    const joined = tidyEdges([...walls, ...figure]);
    const fits = joined.length <= wanted + 4;
    if (
      fits &&
      path.avoid(
        figure.map((wall) => grid.idOf(wall)),
        40 * grid.cellCount,
      )
    )
      walls = joined;
  }
  return walls;
}

function inPairs(cells: Cell[], opposite: Symmetry): Cell[][] {
  const isPaired = (cell: Cell) => opposite(cell) !== cell && cells.includes(opposite(cell));
  return cells.flatMap((cell) =>
    !isPaired(cell) ? [[cell]] : cell < opposite(cell) ? [[cell, opposite(cell)]] : [],
  );
}
