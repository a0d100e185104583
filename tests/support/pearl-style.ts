/** The style of a Pearl board, measured with nothing from the generator. */

/** The symmetries that map pearls onto pearls, whatever their colours. */
export function symmetriesOf({ rows, cols, white, black }) {
  const pearls = new Set([...white, ...black]);
  const maps = {
    'half turn': (row, col) => [rows - 1 - row, cols - 1 - col],
    upright: (row, col) => [row, cols - 1 - col],
    level: (row, col) => [rows - 1 - row, col],
    ...(rows === cols && {
      diagonal: (row, col) => [col, row],
      antidiagonal: (row, col) => [cols - 1 - col, rows - 1 - row],
    }),
  };
  return Object.keys(maps).filter((name) =>
    [...pearls].every((cell) => {
      const [row, col] = maps[name](Math.floor(cell / cols), cell % cols);
      return pearls.has(row * cols + col);
    }),
  );
}

/** The area of the largest rectangle with no pearl, of those at least three cells each way. */
export function largestBare({ rows, cols, white, black }) {
  const pearls = new Set([...white, ...black]);
  const heights = Array(cols).fill(0);
  let largest = 0;
  for (let row = 0; row < rows; row++)
    for (let col = 0; col < cols; col++) {
      heights[col] = pearls.has(row * cols + col) ? 0 : heights[col] + 1;
      for (let width = 3; width <= col + 1; width++) {
        const height = Math.min(...heights.slice(col + 1 - width, col + 1));
        if (height >= 3) largest = Math.max(largest, width * height);
      }
    }
  return largest;
}

export function styleOf({ puzzle, solution: [loop] }) {
  const { rows, cols, white, black } = puzzle;
  const pearls = [...white, ...black];
  const placeOf = (cell) => [Math.floor(cell / cols), cell % cols];
  const depthOf = (cell) => {
    const [row, col] = placeOf(cell);
    return Math.min(row, col, rows - 1 - row, cols - 1 - col);
  };
  const touches = (cell, others) =>
    others.some((other) => {
      const [[row, col], [otherRow, otherCol]] = [placeOf(cell), placeOf(other)];
      return Math.abs(row - otherRow) + Math.abs(col - otherCol) === 1;
    });
  const share = (cells, test) => cells.filter(test).length / cells.length;
  return {
    pearls: pearls.length / (rows * cols),
    black: black.length / pearls.length,
    loop: loop.length / (rows * cols),
    bare: largestBare(puzzle),
    turns: share(loop, (cell, at) => loop.at(at - 1) + loop[(at + 1) % loop.length] !== 2 * cell),
    'on rim': share(pearls, (cell) => depthOf(cell) === 0),
    'one in': share(pearls, (cell) => depthOf(cell) === 1),
    'touch like': share(pearls, (cell) => touches(cell, white.includes(cell) ? white : black)),
    'rows of three': white.filter((cell) =>
      [1, cols].some(
        (step) => depthOf(cell) > 0 && white.includes(cell - step) && white.includes(cell + step),
      ),
    ).length,
    'touch unlike': share(pearls, (cell) => touches(cell, white.includes(cell) ? black : white)),
  };
}
