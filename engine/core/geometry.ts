import type { Cell, Edge, Marks, Size } from './puzzle';

export const rowOf = ({ cols }: Size, cell: Cell) => Math.floor(cell / cols);
export const colOf = ({ cols }: Size, cell: Cell) => cell % cols;

export const range = (length: number) => Array.from({ length }, (_, index) => index);

export const allCells = ({ rows, cols }: Size): Cell[] => range(rows * cols);

export function isCell({ rows, cols }: Size, value: unknown): value is Cell {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < rows * cols;
}

/** The cell at a row and column, unless that is off the board. */
export function cellAt({ rows, cols }: Size, row: number, col: number): Cell | undefined {
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : undefined;
}

/** The number of moves between two cells on an empty board. */
export function distance(size: Size, a: Cell, b: Cell): number {
  return Math.abs(rowOf(size, a) - rowOf(size, b)) + Math.abs(colOf(size, a) - colOf(size, b));
}

export function isEdge(size: Size, value: unknown): value is Edge {
  if (!Array.isArray(value) || value.length !== 2) return false;
  const [a, b] = value as unknown[];
  return isCell(size, a) && isCell(size, b) && distance(size, a, b) === 1;
}

export const areEdges = (size: Size, value: unknown): value is Edge[] =>
  Array.isArray(value) && value.every((each) => isEdge(size, each));

export function neighbours(size: Size, cell: Cell): Cell[] {
  const beside = [cell - size.cols, cell - 1, cell + 1, cell + size.cols];
  return beside.filter((other) => isCell(size, other) && distance(size, cell, other) === 1);
}

/** Every edge, low cell first, in reading order. */
export const allEdges = (size: Size): Edge[] =>
  allCells(size).flatMap((cell) =>
    neighbours(size, cell)
      .filter((other) => other > cell)
      .map((other): Edge => [cell, other]),
  );

/** 0 on the top-left cell's colour of a checkerboard, 1 on the other. */
export const shadeOf = (size: Size, cell: Cell) => (rowOf(size, cell) + colOf(size, cell)) % 2;

const sortedEdge = ([a, b]: Edge): Edge => (a < b ? [a, b] : [b, a]);

/** The same for an edge whichever way round it is written. */
export const edgeKey = ([a, b]: Edge) => (a < b ? `${a}-${b}` : `${b}-${a}`);

/** Each edge once, low cell first, sorted by its cells. */
export function tidyEdges(edges: Edge[]): Edge[] {
  const distinct = new Map(edges.map((edge) => [edgeKey(edge), sortedEdge(edge)]));
  return [...distinct.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

export function withoutEdges(edges: Edge[], unwanted: Edge[]): Edge[] {
  const keys = new Set(unwanted.map(edgeKey));
  return edges.filter((edge) => !keys.has(edgeKey(edge)));
}

export const hasEdge = (edges: Edge[], [a, b]: Edge) =>
  edges.some(([c, d]) => (a === c && b === d) || (a === d && b === c));

export const edgesOfPath = (path: Cell[]): Edge[] =>
  path.slice(1).map((cell, index) => [path[index]!, cell]);

/** The other way round: each run of edges that lead on from one another, as its cells. */
export function pathsOfEdges(edges: Edge[]): Cell[][] {
  const paths: Cell[][] = [];
  for (const [from, to] of edges)
    if (paths.at(-1)?.at(-1) === from) paths.at(-1)!.push(to);
    else paths.push([from, to]);
  return paths;
}

/** A loop has one more edge than a path: from its last cell to its first. */
export const edgesOfLoop = (loop: Cell[]): Edge[] => edgesOfPath([...loop, loop[0]!]);

export type Direction = 'right' | 'down' | 'left' | 'up';

export function directionOf([from, to]: Edge): Direction {
  if (Math.abs(to - from) === 1) return to > from ? 'right' : 'left';
  return to > from ? 'down' : 'up';
}

const OFFSETS = { right: [0, 1], down: [1, 0], left: [0, -1], up: [-1, 0] } as const;

/** The cell one move away, unless that is off the board. */
export function cellTowards(size: Size, cell: Cell, direction: Direction): Cell | undefined {
  const [down, across] = OFFSETS[direction];
  return cellAt(size, rowOf(size, cell) + down, colOf(size, cell) + across);
}

export const NO_MARKS: Marks = { lines: [], crosses: [] };

export const joinMarks = (a: Marks, b: Marks): Marks => ({
  lines: [...a.lines, ...b.lines],
  crosses: [...a.crosses, ...b.crosses],
});

export const withoutMarks = (marks: Marks, unwanted: Marks): Marks => ({
  lines: withoutEdges(marks.lines, unwanted.lines),
  crosses: withoutEdges(marks.crosses, unwanted.crosses),
});

export const isBlank = ({ lines, crosses }: Marks) => lines.length + crosses.length === 0;
