import { allLoops, beside, pearlEarned } from './brute-force';

export const zip = (rows, cols, numbers, walls = []) => ({
  kind: 'zip',
  rows,
  cols,
  numbers,
  walls,
});

/** A seeded source of whole numbers below a bound, apart from the engine's own. */
export function seeded(seed) {
  let state = seed;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

export function shuffled(below, items) {
  const pool = [...items];
  return items.map(() => pool.splice(below(pool.length), 1)[0]);
}

export const cellsOf = ({ rows, cols }) => [...Array(rows * cols).keys()];

export const edgesOf = (size) =>
  cellsOf(size).flatMap((cell) =>
    beside(size, cell)
      .filter((other) => other > cell)
      .map((other) => [cell, other]),
  );

/** A random path through every cell, by repeatedly reconnecting one end of a snake. */
export function windingPath(below, size) {
  const { cols } = size;
  let path = cellsOf(size).map((cell) =>
    Math.floor(cell / cols) % 2 ? cell + cols - 1 - 2 * (cell % cols) : cell,
  );
  for (let move = 0; move < path.length * 30; move++) {
    if (below(2)) path.reverse();
    const options = beside(size, path[0]);
    const cut = path.indexOf(options[below(options.length)]);
    path = [...path.slice(0, cut).reverse(), ...path.slice(cut)];
  }
  return path;
}

/** A board with at least one solution, and `count` numbers. */
export function solvableZip(below, size, count, wallCount = 0) {
  const path = windingPath(below, size);
  const inner = shuffled(below, path.slice(1, -1)).slice(0, count - 2);
  const numbers = [path[0], ...path.filter((cell) => inner.includes(cell)), path.at(-1)];
  const unused = edgesOf(size).filter(([a, b]) => Math.abs(path.indexOf(a) - path.indexOf(b)) > 1);
  return zip(size.rows, size.cols, numbers, shuffled(below, unused).slice(0, wallCount));
}

/** Solvable, nearly solvable and arbitrary boards in equal measure. */
export function randomZip(below, maxSide = 5) {
  const size = { rows: 2 + below(maxSide - 1), cols: 2 + below(maxSide - 1) };
  const puzzle = solvableZip(below, size, 2 + below(5), below(5));
  const damage = below(3);
  if (damage === 1) puzzle.walls.push(shuffled(below, edgesOf(size))[0]);
  if (damage === 2) puzzle.numbers = shuffled(below, cellsOf(size)).slice(0, puzzle.numbers.length);
  return puzzle;
}

/** The 3x3 with two solutions, and the wall that leaves one. */
export const TWO_PATHS = zip(3, 3, [0, 4, 8]);
export const ONE_PATH = zip(3, 3, [0, 4, 8], [[0, 3]]);

/** A small Numberlink, for tests of its rules and formats. */
export const LINKS = {
  kind: 'numberlink',
  rows: 3,
  cols: 4,
  pairs: [
    [0, 8],
    [4, 6],
  ],
};

/** Passes every pre-check, and outlasts the default node limit. */
export const HOPELESS = zip(
  16,
  16,
  [37, 182, 8, 104, 101, 131, 128, 215, 99, 125, 129, 203, 95, 87, 73, 38],
);

const smallSize = (below) => ({ rows: 2 + below(4), cols: 2 + below(4) });

/** Mostly one winding path cut into pieces, which often run alongside themselves. */
export function randomNumberlink(below) {
  const size = smallSize(below);
  const path = below(4) ? windingPath(below, size) : shuffled(below, cellsOf(size));
  const pairs = [];
  while (path.length > 0) {
    const length = 2 + below(10);
    const piece = path.splice(0, path.length - length < 2 ? path.length : length);
    pairs.push([piece[0], piece.at(-1)]);
  }
  return { kind: 'numberlink', ...size, pairs };
}

/** Some of the pearls that one loop earns, and sometimes one that it does not. */
export function randomPearl(below) {
  const size = smallSize(below);
  const loop = allLoops(size)[below(allLoops(size).length)];
  const puzzle = { kind: 'pearl', ...size, white: [], black: [] };
  const stray = below(3) ? -1 : below(size.rows * size.cols);
  for (const cell of cellsOf(size)) {
    const colour =
      cell === stray ? ['white', 'black'][below(2)] : below(4) && pearlEarned(loop, cell);
    if (colour) puzzle[colour].push(cell);
  }
  return puzzle;
}

/** Its pairs can be joined, but not so as to fill it. */
export const GAPPED = {
  kind: 'numberlink',
  rows: 3,
  cols: 3,
  pairs: [
    [0, 2],
    [6, 8],
  ],
};
