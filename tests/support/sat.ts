import Logic from 'logic-solver';
import { cellsOf, edgesOf } from './boards';
import { beside } from './brute-force';

export const countBySat = (puzzle) => solutionsBySat(puzzle).length;

/** The lines of up to two solutions, by MiniSat, for boards too large for brute force. It shares no code with the engine. */
export function solutionsBySat(puzzle) {
  const solver = new Logic.Solver();
  const edge = (a, b) =>
    beside(puzzle, a).includes(b) ? `e${Math.min(a, b)}_${Math.max(a, b)}` : Logic.FALSE;
  const ends = {
    zip: () => [puzzle.numbers[0], puzzle.numbers.at(-1)],
    numberlink: () => puzzle.pairs.flat(),
    pearl: () => [],
  }[puzzle.kind]();
  for (const cell of cellsOf(puzzle)) {
    const count = Logic.sum(beside(puzzle, cell).map((other) => edge(cell, other)));
    const is = (degree) => Logic.equalBits(count, Logic.constantBits(degree));
    solver.require(
      puzzle.kind === 'pearl' ? Logic.or(is(0), is(2)) : is(ends.includes(cell) ? 1 : 2),
    );
  }
  ({ zip: requireWalls, numberlink: requireLabels, pearl: requirePearls })[puzzle.kind](
    solver,
    puzzle,
    edge,
  );

  const found = [];
  for (let model; found.length < 2 && (model = solver.solve());) {
    const drawn = new Set(model.getTrueVars());
    const faults = faultsIn(puzzle, ends, (a, b) => drawn.has(edge(a, b)));

    const lines = edgesOf(puzzle).filter(([a, b]) => drawn.has(edge(a, b)));
    if (faults.length === 0) found.push(lines);
    for (const stretch of faults.length > 0 ? faults : [lines])
      solver.forbid(Logic.and(stretch.map(([a, b]) => edge(a, b))));
  }
  return found;
}

const requireWalls = (solver, { walls }, edge) =>
  walls.forEach(([a, b]) => solver.forbid(edge(a, b)));

function requireLabels(solver, puzzle, edge) {
  const label = (cell, pair) => `c${cell}_${pair}`;
  for (const cell of cellsOf(puzzle))
    solver.require(Logic.exactlyOne(puzzle.pairs.map((_, pair) => label(cell, pair))));
  puzzle.pairs.forEach((cells, pair) => {
    for (const cell of cells) solver.require(label(cell, pair));
    for (const [a, b] of edgesOf(puzzle))
      solver.require(Logic.or(Logic.not(edge(a, b)), Logic.equiv(label(a, pair), label(b, pair))));
  });
}

function requirePearls(solver, { white, black, cols }, edge) {
  const run = (cell, step) =>
    Logic.and(edge(cell, cell + step), edge(cell + step, cell + 2 * step));
  const through = (cell, step) =>
    Logic.and(
      edge(cell, cell + step),
      edge(cell, cell - step),
      Logic.not(Logic.and(run(cell, step), run(cell, -step))),
    );
  for (const cell of white) solver.require(Logic.or(through(cell, 1), through(cell, cols)));
  for (const cell of black)
    solver.require(
      Logic.or(run(cell, 1), run(cell, -1)),
      Logic.or(run(cell, cols), run(cell, -cols)),
    );
}

/** The stretches of line that break a rule which the clauses leave out: stray loops, and Zip's order. */
function faultsIn(puzzle, ends, isLine) {
  const seen = new Set();
  const walk = (cell) => {
    seen.add(cell);
    const next = beside(puzzle, cell).find((other) => !seen.has(other) && isLine(cell, other));
    return next === undefined ? [cell] : [cell, ...walk(next)];
  };
  const steps = (cells) => cells.slice(1).map((cell, index) => [cells[index], cell]);
  const strands = [...ends, ...cellsOf(puzzle)].flatMap((cell) =>
    seen.has(cell) ? [] : [walk(cell)],
  );
  const loops = strands.filter((cells) => cells.length > 1 && !ends.includes(cells[0]));
  const pearls = [...(puzzle.white ?? []), ...(puzzle.black ?? [])];
  const isAnswer = (loop) => puzzle.kind === 'pearl' && pearls.every((cell) => loop.includes(cell));
  const legs = (puzzle.numbers ? strands : []).flatMap((cells) =>
    steps(cells.filter((cell) => puzzle.numbers.includes(cell)))
      .filter(([a, b]) => Math.abs(puzzle.numbers.indexOf(a) - puzzle.numbers.indexOf(b)) !== 1)
      .map(([a, b]) => cells.slice(cells.indexOf(a), cells.indexOf(b) + 1)),
  );
  return [
    ...loops.filter((loop) => !isAnswer(loop)).map((loop) => [...loop, loop[0]]),
    ...legs,
  ].map(steps);
}
