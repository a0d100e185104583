import { allCells, cellAt, colOf, hasEdge, rowOf, tidyEdges, withoutEdges } from './geometry';
import type { Cell, Edge, Size } from './puzzle';

/**
 * A board of any kind that is being entered, or was only partly read. It can always be drawn, but
 * may break its kind's rules, so only `puzzleOf` turns it into a puzzle.
 */
export interface Draft<Kind extends string = string> extends Size {
  kind: Kind;
  /** By cell: its clue as a number that only the kind can read, or 0 for none. */
  clues: number[];
  walls: Edge[];
  /** Whether it goes by its kind's other rules. */
  isVariant?: true;
  /** From the clue 1 up, where the board that it was read from has its own. */
  colours?: string[];
  labels?: string[];
}

/** How a kind's boards are entered. */
export interface Editing<P> {
  /** What one clue is called, such as "number". */
  clue: string;
  howTo: string;
  hasWalls?: true;
  /** What the editor's Example button gives. */
  example: P;
  cluesOf(puzzle: P): Pick<Draft, 'clues' | 'walls' | 'colours' | 'labels'>;
  /** What must be done before a draft is a puzzle, if anything. */
  prompt(clues: number[], labels?: string[]): string | undefined;
  /** Only for a draft with no prompt. It leaves out the variant. */
  puzzleOf(draft: Draft): P;
  /** The clues after a tap on a cell. */
  tap(clues: number[], cell: Cell): number[];
  /** Where clues are numbers: the clues after one is typed into a cell. */
  type?(clues: number[], cell: Cell, number: number): number[];
  /** A clue in a few words, for a screen reader. */
  describe(clue: number, labels?: string[]): string;
}

export const emptyDraft = <Kind extends string>(kind: Kind, { rows, cols }: Size): Draft<Kind> => ({
  kind,
  rows,
  cols,
  clues: allCells({ rows, cols }).map(() => 0),
  walls: [],
});

/** By cell: the place in `lists`, counted from 1, of the list that holds it. */
export function cluesFrom(size: Size, lists: Cell[][]): number[] {
  const clues = allCells(size).map(() => 0);
  lists.forEach((cells, index) => cells.forEach((cell) => (clues[cell] = index + 1)));
  return clues;
}

/** What a clue shows. Clues that were added to a board with its own labels count on from those. */
export const labelOf = (clue: number, labels: string[] = []) =>
  labels[clue - 1] ??
  String(clue + Math.max(0, ...labels.map((label) => (Number(label) || 0) - labels.length)));

/** The clue that a typed number stands for, and the labels once it is among them. */
export function clueTyped({ clues, labels }: Draft, number: number) {
  if (!labels) return { clue: number };
  const all = Array.from({ length: Math.max(labels.length, ...clues) }, (_, index) =>
    labelOf(index + 1, labels),
  );
  if (!all.includes(String(number))) all.push(String(number));
  return { clue: all.indexOf(String(number)) + 1, labels: all };
}

export const cellsWith = (clues: number[], clue: number): Cell[] =>
  [...clues.keys()].filter((cell) => clues[cell] === clue);

export const clueCells = ({ clues }: Draft): Cell[] =>
  [...clues.keys()].filter((cell) => clues[cell]);

/** The numbers in use, once each and in order. */
export const numbersIn = (clues: number[]) =>
  [...new Set(clues)].filter(Boolean).sort((a, b) => a - b);

export const hasGap = (clues: number[]) =>
  numbersIn(clues).some((number, index) => number !== index + 1);

/** Numbers the clues from 1 with none skipped, in the same order. */
export function closeGaps(clues: number[]): number[] {
  const numbers = numbersIn(clues);
  return clues.map((clue) => numbers.indexOf(clue) + 1);
}

/** Two clues change places if both cells have one. */
export const moveClue = (clues: number[], from: Cell, to: Cell) =>
  clues.with(from, clues[to]!).with(to, clues[from]!);

export const toggleWall = (walls: Edge[], wall: Edge) =>
  hasEdge(walls, wall) ? withoutEdges(walls, [wall]) : tidyEdges([...walls, wall]);

/** Carries things over to a board of another size. Each keeps its row and column, if that still fits. */
export function resizer(from: Size, to: Size) {
  const cells = (list: Cell[]) =>
    list.flatMap((cell) => cellAt(to, rowOf(from, cell), colOf(from, cell)) ?? []);
  const edges = (list: Edge[]) => list.map(cells).filter((edge): edge is Edge => edge.length === 2);
  const clues = (byCell: number[]) =>
    allCells(to).map((cell) => byCell[cellAt(from, rowOf(to, cell), colOf(to, cell)) ?? -1] ?? 0);
  return { cells, edges, clues };
}
