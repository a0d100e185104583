/** Slow, plain solvers that share no code with the engine. Each returns every solution. */

export function beside({ rows, cols }, cell) {
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  return [
    row > 0 && cell - cols,
    col > 0 && cell - 1,
    col < cols - 1 && cell + 1,
    row < rows - 1 && cell + cols,
  ].filter((other) => other !== false);
}

export function bruteZip(puzzle) {
  const { rows, cols, numbers, walls } = puzzle;
  const walled = (a, b) => walls.some((wall) => wall.includes(a) && wall.includes(b));
  const solutions = [];
  const path = [];
  function visit(cell, met) {
    if (numbers.includes(cell) && numbers[met++] !== cell) return;
    path.push(cell);
    if (met < numbers.length || (puzzle.openEnd && path.length < rows * cols)) {
      for (const next of beside(puzzle, cell))
        if (!path.includes(next) && !walled(cell, next)) visit(next, met);
    } else if (path.length === rows * cols) solutions.push([[...path]]);
    path.pop();
  }
  visit(numbers[0], 0);
  return solutions;
}

export const statusOf = (solutions) => ['none', 'unique'][solutions.length] ?? 'multiple';

export function bruteNumberlink(puzzle, { mustFill = true } = {}) {
  const { rows, cols, pairs } = puzzle;
  const used = new Set(pairs.flat());
  const solutions = [];
  function route(done, path) {
    for (const next of beside(puzzle, path.at(-1))) {
      if (next === pairs[done.length][1]) startNext([...done, [...path, next]]);
      if (used.has(next)) continue;
      used.add(next);
      route(done, [...path, next]);
      used.delete(next);
    }
  }
  function startNext(done) {
    if (done.length < pairs.length) route(done, [pairs[done.length][0]]);
    else if (!mustFill || used.size === rows * cols) solutions.push(done);
  }
  startNext([]);
  return solutions;
}

const loopsBySize = new Map();

/** Every loop on a board, from its lowest cell, in one direction. */
export function allLoops(size) {
  const key = `${size.rows}x${size.cols}`;
  if (loopsBySize.has(key)) return loopsBySize.get(key);
  const loops = [];
  function extend(path) {
    for (const next of beside(size, path.at(-1))) {
      if (next === path[0] && path[1] < path.at(-1)) loops.push(path);
      if (next > path[0] && !path.includes(next)) extend([...path, next]);
    }
  }
  for (let start = 0; start < size.rows * size.cols; start++) extend([start]);
  loopsBySize.set(key, loops);
  return loops;
}

export function pearlEarned(loop, cell) {
  const step = loop.indexOf(cell);
  const at = (offset) => loop.at((step + offset) % loop.length);
  const [before, here, after] = [-1, 0, 1].map(
    (offset) => at(offset - 1) + at(offset + 1) === 2 * at(offset),
  );
  if (step === -1 || here === (before && after)) return undefined;
  return here ? 'white' : 'black';
}

export const brutePearl = (puzzle) =>
  allLoops(puzzle)
    .filter((loop) =>
      ['white', 'black'].every((colour) =>
        puzzle[colour].every((cell) => pearlEarned(loop, cell) === colour),
      ),
    )
    .map((loop) => [loop]);
