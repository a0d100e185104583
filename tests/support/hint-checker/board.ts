// Nothing in this folder imports the engine: it must not share the teacher's mistakes.

export const keyOf = ([a, b]) => (a < b ? `${a}-${b}` : `${b}-${a}`);

export function must(condition, what) {
  if (!condition) throw new Error(what);
}

export const sameCells = (a, b) => a.length === b.length && a.every((cell) => b.includes(cell));
export const sameEdges = (a, b) => sameCells(a.map(keyOf), b.map(keyOf));

/** A board with some marks on it. `ends` are the cells that take one line; no other takes more than two. */
export function boardOf(puzzle, ends, { lines, crosses }) {
  const { rows, cols } = puzzle;
  const drawn = new Set(lines.map(keyOf));
  const walls = new Set((puzzle.walls ?? []).map(keyOf));
  const crossed = new Set(crosses.map(keyOf));
  const towards = (cell, way) => {
    const [down, across] = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] }[way];
    const [row, col] = [Math.floor(cell / cols) + down, (cell % cols) + across];
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : undefined;
  };
  const beside = (cell) =>
    ['up', 'down', 'left', 'right']
      .map((way) => towards(cell, way))
      .filter((each) => each !== undefined);
  const joined = (cell) => beside(cell).filter((other) => drawn.has(keyOf([cell, other])));
  const capacity = (cell) => (ends.includes(cell) ? 1 : 2);
  const isFull = (cell) => joined(cell).length >= capacity(cell);
  const open = (cell) =>
    isFull(cell)
      ? []
      : beside(cell).filter(
          (other) =>
            !isFull(other) && ![drawn, walls, crossed].some((set) => set.has(keyOf([cell, other]))),
        );
  /** The cells that can be got to from some, by the moves that `next` gives. */
  const spread = (from, next) => {
    const reached = new Set(from);
    for (const cell of reached) for (const other of next(cell)) reached.add(other);
    return [...reached];
  };
  return {
    puzzle,
    lines,
    crosses,
    cells: Array.from({ length: rows * cols }, (_, cell) => cell),
    towards,
    beside,
    joined,
    capacity,
    isFull,
    open,
    spread,
    isWall: (edge) => walls.has(keyOf(edge)),
    /** Where a line goes, or could go, from a cell. */
    ways: (cell) => [...joined(cell), ...open(cell)],
    /** The cells that lines join to a cell, itself included. */
    piece: (cell) => spread([cell], joined),
    with: (more) =>
      boardOf(puzzle, ends, {
        lines: [...lines, ...(more.lines ?? [])],
        crosses: [...crosses, ...(more.crosses ?? [])],
      }),
  };
}
