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
  scale: ZIP_SCALE,
};

/** The hardest technique that the grader is run with, for each level. */
const CEILINGS = { easy: 'order', medium: 'cut-off', hard: 'unreachable', expert: SUPPOSITION };
/**
 * Suppositions are slow to find, so a hard board may need them only when at most this many lines
 * are missing.
 */
const MOST_SUPPOSED_LINES = 32;
/**
 * Some families of shapes seldom leave room for a path. Each gets several tries, or those would
 * hardly ever appear.
 */
const figuresPerDesign = (cellCount: number) => Math.max(8, (cellCount - 48) >> 1);
const GRADINGS_PER_FIGURE = 8;

/**
 * Draws a figure, then anneals a path through it until the grader finds the wanted level or
 * technique.
 */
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
    // No Zip technique assumes that the answer is unique, so a grader that finishes has proved it.
    if (!grader.isFinished) break;
    const difficulty = levelOf(grader, ZIP_SCALE);
    const fits = technique
      ? grader.hardest === technique && (technique !== SUPPOSITION || needsChain(puzzle, answer))
      : difficulty === wanted;
    if (fits && isWellPaced(grader, lines.size)) return { puzzle, solution: [path], difficulty };
    // This board is already too hard, and each later path is harder still.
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

/** What one attempt aims for. */
export interface Target {
  /** The propagator must finish the board at this strength. */
  strength: number;
  /** At the strength below, at least this many lines must stay missing. */
  stall: number;
  /** The fewest probes that the board must need. */
  probes: number;
  turns: Bounds;
  counts: Counts;
  /** The annealer may remove numbers, but not below this count. */
  fewestNumbers: number;
  /** How many times the annealer may add a number, with its images. */
  additions: number;
}

const PROBES_BY_LEVEL = { easy: 0, medium: 1, hard: 2, expert: 5 };

function targetOf(recipe: Recipe<ZipOptions>, random: Random): Target {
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

  // The annealer removes numbers to make a board need probes, so such a board starts with more.
  // Walls make a board easier, so it gets fewer of those.
  const more = random.below(10);
  const wallShare = (probes > 1 || cells < 36 ? 20 : 30) - more + random.below(10);
  const fewestWalls = cells < 36 || probes > PROBES_BY_LEVEL.hard ? 4 : 6;
  let counts = walls
    ? {
        numbers: 2 + percent((probes > 0 ? 13 : 9) + more),
        walls: Math.max(fewestWalls, percent(wallShare)),
      }
    : { numbers: 1 + percent(19 + more), walls: 0 };
  // The techniques before `order` use the numbers only to know where the path ends. No board
  // without walls has just one path between two ends, so these boards get walls even if none were
  // asked for.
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
    // An added number would spoil a small figure, and easier boards are soon found without one.
    additions: Math.floor(probes > 1 ? (cells - 16) / 24 : (cells - 52) / 14) * (symmetric ? 1 : 2),
  };
}
