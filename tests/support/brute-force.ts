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
    if (met < numbers.length) {
      for (const next of beside(puzzle, cell))
        if (!path.includes(next) && !walled(cell, next)) visit(next, met);
    } else if (path.length === rows * cols) solutions.push([[...path]]);
    path.pop();
  }
  visit(numbers[0], 0);
  return solutions;
}

export const statusOf = (solutions) => ['none', 'unique'][solutions.length] ?? 'multiple';
