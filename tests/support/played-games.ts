import { edgesOfSolution, Progress } from '../../engine/doors/kinds';
import { gridOf } from '../../engine/search/grid';
import { hasEdge } from '../../engine/core/geometry';

/**
 * The log of a whole game, a line at a time. Every `errsEvery` moves the player draws a line that
 * the answer lacks, and takes it back unless `keepsErrors`. Every `pausesEvery` moves they think long.
 */
export function playedLog(
  puzzle,
  solution,
  { errsEvery = 0, pausesEvery = 0, keepsErrors = false },
) {
  const [answer, grid, progress] = [
    edgesOfSolution(puzzle, solution),
    gridOf(puzzle),
    new Progress(puzzle),
  ];
  const others = Array.from({ length: grid.edgeCount }, (_, id) => grid.cellsOf(id)).filter(
    (edge) => !hasEdge(answer, edge),
  );
  let [log, seconds, lines, errors] = ['', 0, [], 0];
  function draw(next, wait = 1) {
    const entries = progress.entriesFor([
      { marks: { lines: next, crosses: [] }, seconds: (seconds += wait) },
    ]);
    progress.read(entries);
    log += entries;
  }
  for (const [move, edge] of answer.entries()) {
    const isFree = (cell) => cell === edge[0] || !lines.flat().includes(cell);
    const stray =
      move % errsEvery === 1 && others.find((each) => each.includes(edge[0]) && each.every(isFree));
    if (stray && !(keepsErrors && errors > 0)) {
      errors++;
      draw([...lines, stray]);
      if (keepsErrors) lines = [...lines, stray];
      else draw(lines);
    }
    draw((lines = [...lines, edge]), move % pausesEvery === 2 ? 30 : 1);
  }
  return { log, errors };
}
