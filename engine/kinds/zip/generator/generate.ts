import { edgesOfPath, range } from '../../../core/geometry';
import type { Bounds } from '../../../core/limits';
import type { Cell } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import type { Made, PuzzleGenerator, Recipe } from '../../../generation/generator';
import { isWellPaced, levelOf, SUPPOSITION, Grader } from '../../../generation/grader';
import { gridOf } from '../../../search/grid';
import type { ZipOptions, ZipPuzzle } from '../puzzle';
import { FIRST_HARD_RANK, ZIP_TECHNIQUES } from '../repertoire';
import { needsChain, ZIP_SCALE } from '../teaching';
import { PathAnnealer } from './annealer';
import { figureDrawer, type Counts } from './figure';
import { PathMoves } from './path-moves';
import { NOT_BOTH, ORDER, PROBING } from './propagator';

export const zipGenerator: PuzzleGenerator<ZipPuzzle, ZipOptions> = {
  mostAttempts: () => 50_000,
  attempt,
  grade: (puzzle, answer) => levelOf(new Grader(puzzle, ZIP_SCALE, answer).run(), ZIP_SCALE),
};

/** How far a walk is taken for each level. */
const CEILINGS = { easy: 'order', medium: 'cut-off', hard: 'unreachable', expert: SUPPOSITION };
/** Suppositions are slow to find, so a hard board may need them only with so few lines missing. */
const MOST_SUPPOSED_LINES = 32;
/** Some families of shapes seldom leave room for a path. With one figure each, they would hardly be seen. */
const figuresPerDesign = (cellCount: number) => Math.max(8, (cellCount - 48) >> 1);
const GRADINGS_PER_FIGURE = 8;

/** Draws a figure, and steers a path through it until the walk finds the board as it was asked for. */
function attempt(recipe: Recipe<ZipOptions>, random: Random): Made<ZipPuzzle> | undefined {
  const { technique, difficulty: wanted, symmetric } = recipe;
  const grid = gridOf(recipe);
  const target = targetOf(recipe, random);
  const drawFigure = figureDrawer(grid, target.counts, !!symmetric, random);
  let moves: PathMoves | undefined;
  let path: Cell[] | undefined;
  for (let left = figuresPerDesign(grid.cellCount); !path && left > 0; left--) {
    const figure = drawFigure();
    moves = figure && new PathMoves(grid, figure, random);
    path = moves?.firstPath();
  }
  if (!moves || !path) return undefined;

  const annealer = new PathAnnealer(moves, path, target, random);
  for (let left = target.strength === PROBING ? GRADINGS_PER_FIGURE : 1; left > 0; left--) {
    path = annealer.next();
    if (!path) break;
    const puzzle = puzzleOf(moves, path);
    const lines = new Set(edgesOfPath(path).map((edge) => grid.idOf(edge)));
    const answer = { lines, isOnly: true };
    const grader = new Grader(puzzle, ZIP_SCALE, answer);
    grader.run(technique ?? CEILINGS[wanted]);
    if (!technique && wanted === 'hard' && lines.size - grader.drawn <= MOST_SUPPOSED_LINES)
      grader.run();
    // No Zip technique rests on there being one answer, so a walk that finishes proves it.
    if (!grader.isFinished) break;
    const difficulty = levelOf(grader, ZIP_SCALE);
    const fits = technique
      ? grader.hardest === technique && (technique !== SUPPOSITION || needsChain(puzzle, answer))
      : difficulty === wanted;
    if (fits && isWellPaced(grader, lines.size)) return { puzzle, solution: [path], difficulty };
    // The next path would only be harder.
    if (difficulty === 'expert') break;
  }
  return undefined;
}

const puzzleOf = ({ grid, figure }: PathMoves, path: Cell[]): ZipPuzzle => ({
  kind: 'zip',
  rows: grid.rows,
  cols: grid.cols,
  numbers: path.filter((cell) => figure.isNumbered[cell]),
  walls: range(grid.edgeCount)
    .filter((edge) => figure.isWalled[edge])
    .map((edge) => grid.cellsOf(edge)),
});

/** What one try at a board sets out to make. */
export interface Target {
  /** A rehearsal with this skill finishes the board. */
  strength: number;
  /** With the skill below it, at least so many lines stay missing. */
  stall: number;
  /** How many trials it needs, at least. */
  probes: number;
  turns: Bounds;
  counts: Counts;
  /** The figure is never worn down to fewer than this. */
  fewestNumbers: number;
  /** How many times a number, with its images, may be added to it. */
  additions: number;
}

const PROBES_BY_LEVEL = { easy: 0, medium: 1, hard: 2, expert: 5 };

export function targetOf(recipe: Recipe<ZipOptions>, random: Random): Target {
  const { rows, cols, walls, technique, difficulty, symmetric } = recipe;
  const cells = rows * cols;
  const percent = (count: number) => Math.round((cells * count) / 100);

  let [rank, probes] = [PROBING, PROBES_BY_LEVEL[difficulty]];
  if (technique) {
    rank = ZIP_TECHNIQUES.indexOf(technique);
    probes = rank < FIRST_HARD_RANK ? 1 : 2;
  } else if (difficulty === 'easy') rank = ORDER;
  else if (difficulty === 'medium' && random.chance(100)) rank = NOT_BOTH;
  const strength = Math.min(rank, PROBING);
  if (strength < PROBING) probes = 0;

  // Steering for trials wears some numbers away, so it starts with more. Walls make a board easier.
  const more = random.below(10);
  const wallShare = (probes > 1 || cells < 36 ? 20 : 30) - more + random.below(10);
  const fewestWalls = cells < 36 || probes > PROBES_BY_LEVEL.hard ? 4 : 6;
  let counts = walls
    ? {
        numbers: 2 + percent((probes > 0 ? 13 : 9) + more),
        walls: Math.max(fewestWalls, percent(wallShare)),
      }
    : { numbers: 1 + percent(19 + more), walls: 0 };
  // Until their order counts, numbers say only where the path ends. No open board has just one path
  // between two ends, so these lessons get walls whether or not they were asked for.
  if (strength < ORDER)
    counts = {
      numbers: percent(18 + more),
      walls: percent(42 - 8 * strength - more + random.below(10)),
    };

  return {
    strength,
    stall: strength < ORDER ? strength : percent(33),
    probes,
    // Dailies with walls turn more often than those without.
    turns: {
      min: Math.ceil(((cells - 2) * (counts.walls ? 45 : 42)) / 100),
      max: Math.floor(((cells - 2) * (counts.walls ? 55 : 50)) / 100),
    },
    counts,
    fewestNumbers: percent(walls ? 15 : 20),
    // A stray number would spoil a small figure, and gentler ones are soon solved without it.
    additions: Math.floor(probes > 1 ? (cells - 16) / 24 : (cells - 52) / 14) * (symmetric ? 1 : 2),
  };
}
