/** `row * cols + col`, counted from 0 at the top left. */
export type Cell = number;

/** Two neighbouring cells, in either order. */
export type Edge = [Cell, Cell];

export interface Size {
  rows: number;
  cols: number;
}

/** What shared code may know of a puzzle. Each kind adds its clues. */
export interface AnyPuzzle extends Size {
  kind: string;
}

/** The paths of an answer, or its loop with no cell twice. */
export type Solution = Cell[][];

/** What a player has drawn: lines, and crosses on edges that are ruled out. */
export interface Marks {
  lines: Edge[];
  crosses: Edge[];
}

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
