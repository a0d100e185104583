import { edgesOfPath, range } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import type { PuzzleGenerator, Made, Recipe } from '../../../generation/generator';
import { isWellPaced, levelOfWalk } from '../../../generation/scale';
import { SUPPOSITION, Walk } from '../../../generation/walk';
import { gridOf } from '../../../search/grid';
import type { ZipOptions, ZipPuzzle } from '../puzzle';
import { aimOf } from './aim';
import { designer } from './figure';
import { TRIALS } from './rehearsal';
import { Router } from './router';
import { needsChain, ZIP_SCALE } from './scale';
import { Steering } from './steering';

export const zipGenerator: PuzzleGenerator<ZipPuzzle, ZipOptions> = {
  mostAttempts: () => 50_000,
  attempt,
  grade: (puzzle, answer) => levelOfWalk(new Walk(puzzle, ZIP_SCALE, answer).run(), ZIP_SCALE),
};

/** How far a walk is taken for each level. */
const CEILINGS = { easy: 'order', medium: 'cut-off', hard: 'unreachable', expert: SUPPOSITION };
/** Suppositions are slow to find, so a hard board may need them only with so few lines missing. */
const MOST_SUPPOSED_LINES = 32;
/** Some families of shapes seldom leave room for a path. With one figure each, they would hardly be seen. */
const figuresPerDesign = (cellCount: number) => Math.max(8, (cellCount - 48) >> 1);
const WALKS_PER_FIGURE = 8;

/** Draws a figure, and steers a path through it until the walk finds the board as it was asked for. */
function attempt(recipe: Recipe<ZipOptions>, random: Random): Made<ZipPuzzle> | undefined {
  const { technique, difficulty: wanted, symmetric } = recipe;
  const grid = gridOf(recipe);
  const aim = aimOf(recipe, random);
  const drawFigure = designer(grid, aim.counts, !!symmetric, random);
  let router: Router | undefined;
  let path: Cell[] | undefined;
  for (let left = figuresPerDesign(grid.cellCount); !path && left > 0; left--) {
    const figure = drawFigure();
    router = figure && new Router(grid, figure, random);
    path = router?.firstPath();
  }
  if (!router || !path) return undefined;

  const steering = new Steering(router, path, aim, random);
  for (let left = aim.skill === TRIALS ? WALKS_PER_FIGURE : 1; left > 0; left--) {
    path = steering.next();
    if (!path) break;
    const puzzle = puzzleOf(router, path);
    const lines = new Set(edgesOfPath(path).map((edge) => grid.idOf(edge)));
    const answer = { lines, isOnly: true };
    const walk = new Walk(puzzle, ZIP_SCALE, answer);
    walk.run(technique ?? CEILINGS[wanted]);
    if (!technique && wanted === 'hard' && lines.size - walk.drawn <= MOST_SUPPOSED_LINES)
      walk.run();
    // No Zip technique rests on there being one answer, so a walk that finishes proves it.
    if (!walk.isFinished) break;
    const difficulty = levelOfWalk(walk, ZIP_SCALE);
    const fits = technique
      ? walk.hardest === technique && (technique !== SUPPOSITION || needsChain(puzzle, answer))
      : difficulty === wanted;
    if (fits && isWellPaced(walk, lines.size)) return { puzzle, solution: [path], difficulty };
    // The next path would only be harder.
    if (difficulty === 'expert') break;
  }
  return undefined;
}

const puzzleOf = ({ grid, figure }: Router, path: Cell[]): ZipPuzzle => ({
  kind: 'zip',
  rows: grid.rows,
  cols: grid.cols,
  numbers: path.filter((cell) => figure.isNumbered[cell]),
  walls: range(grid.edgeCount)
    .filter((edge) => figure.isWalled[edge])
    .map((edge) => grid.cellsOf(edge)),
});
