/** The style of Numberlink boards, measured apart from the generator. A board is `{ puzzle, solution }`. */

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const sum = (values) => values.reduce((total, value) => total + value, 0);

function measure({ puzzle: { rows, cols }, solution }) {
  const placeOf = (cell) => [Math.floor(cell / cols), cell % cols];
  const gap = (a, b) => sum(placeOf(a).map((each, axis) => Math.abs(each - placeOf(b)[axis])));
  const isOnRim = (cell) =>
    placeOf(cell).some((each, axis) => each % ([rows, cols][axis] - 1) === 0);
  const ends = solution.flatMap((path) => [path[0], path.at(-1)]);
  const turns = solution.flatMap((path) =>
    path.slice(1, -1).filter((cell, index) => path[index] + path[index + 2] !== 2 * cell),
  );
  // By cell: the side of the largest square with no number that ends there.
  const bare = [];
  for (let cell = 0; cell < rows * cols; cell++) {
    const before = cell % cols ? [1, cols, cols + 1].map((back) => bare[cell - back] ?? 0) : [0];
    bare.push(ends.includes(cell) ? 0 : 1 + Math.min(...before));
  }
  return {
    pairs: solution.length,
    short: solution.filter((path) => path.length <= 4).length / solution.length,
    rim: Number(solution.some((path) => path.every(isOnRim))),
    winding:
      (rows * cols - solution.length) / sum(solution.map((path) => gap(path[0], path.at(-1)))),
    turns: turns.length / (rows * cols),
    rimEnds: ends.filter(isOnRim).length / ends.length,
    touchingEnds:
      ends.filter((end) => ends.some((other) => gap(end, other) === 1)).length / ends.length,
    bareSquare: Math.max(...bare),
    longest: Math.max(...solution.map((path) => path.length)) / (rows * cols),
  };
}

/** Medians, but means for the shares of short paths and of boards with a path on the rim. */
export function styleOf(boards) {
  const each = boards.map(measure);
  return Object.fromEntries(
    Object.keys(each[0]).map((key) => {
      const values = each.map((board) => board[key]);
      return [key, ['short', 'rim'].includes(key) ? sum(values) / values.length : median(values)];
    }),
  );
}
