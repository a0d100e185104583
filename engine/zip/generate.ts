import type { Attempt } from '../generator/generator';
import { thinTo } from '../generator/thinning';
import { edgesOfPath, tidyEdges } from '../geometry';
import type { Cell, Edge, ZipPuzzle } from '../puzzle';
import type { Random } from '../random';
import { gridOf, type Grid } from '../search/grid';
import { withNumbers, zipClues } from './clues';
import { symmetriesOf, type Symmetry } from './symmetry';
import { wallFigure } from './wall-figures';
import { WindingPath } from './winding-path';

const MOVES_PER_CELL = 100;
/** Straighter paths need fewer numbers. An expert board has so few that its proofs would drag. */
const TURN_ODDS = { straight: [1000, 301, 91], winding: [1000, 500, 250] };
const FIGURE_TRIES = 24;

/** Numbers every cell of a winding path, then takes numbers away. */
export const attemptZip: Attempt = ({ rows, cols, difficulty, walls: wantsWalls }, random) => {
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
  path.wander(MOVES_PER_CELL * grid.cellCount);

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
};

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
