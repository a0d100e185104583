/** `row * cols + col`, counted from 0 at the top left. */
export type Cell = number;

/** Two neighbouring cells, in either order. */
export type Edge = [Cell, Cell];

export interface Size {
  rows: number;
  cols: number;
}

export interface ZipPuzzle extends Size {
  kind: 'zip';
  /** `numbers[0]` is the cell that holds 1. */
  numbers: Cell[];
  walls: Edge[];
}

export interface NumberlinkPuzzle extends Size {
  kind: 'numberlink';
  pairs: [Cell, Cell][];
}

export interface PearlPuzzle extends Size {
  kind: 'pearl';
  white: Cell[];
  black: Cell[];
}

export type Puzzle = ZipPuzzle | NumberlinkPuzzle | PearlPuzzle;
export type KindName = Puzzle['kind'];

/** Zip: one path from 1. Numberlink: a path per pair, in order. Pearl: one loop, no cell twice. */
export type Solution = Cell[][];

/** What a player has drawn: lines, and crosses on edges that are ruled out. */
export interface Marks {
  lines: Edge[];
  crosses: Edge[];
}

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Why something is so: a stable code, a sentence for people, and the cells to look at. */
export interface Reason {
  code: string;
  message: string;
  cells: Cell[];
}

export interface Refusal {
  ok: false;
  reason: Reason;
}

export function reason(code: string, message: string, cells: Cell[] = []): Reason {
  return { code, message, cells };
}

export function refuse(code: string, message: string, cells: Cell[] = []): Refusal {
  return { ok: false, reason: reason(code, message, cells) };
}
