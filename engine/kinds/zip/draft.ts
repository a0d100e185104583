import { cellAt, colOf, hasEdge, range, rowOf, tidyEdges, withoutEdges } from '../../core/geometry';
import type { Cell, Edge, Size } from '../../core/puzzle';
import { describeEdges } from '../../core/words';
import { numberAt, type ZipPuzzle } from './puzzle';

/** A Zip board being entered. Unlike a puzzle, it may skip numbers: those slots hold null. */
export interface Draft extends Size {
  numbers: (Cell | null)[];
  walls: Edge[];
  openEnd?: true;
}

export const emptyDraft = ({ rows, cols }: Size): Draft => ({ rows, cols, numbers: [], walls: [] });

export function draftOf({ rows, cols, numbers, walls, openEnd }: Draft): Draft {
  return {
    rows,
    cols,
    numbers: [...numbers],
    walls: tidyEdges(walls),
    ...(openEnd && { openEnd }),
  };
}

export const withOpenEnd = (draft: Draft, isOpen: boolean) =>
  draftOf({ ...draft, openEnd: isOpen || undefined });

/** The puzzle that a draft holds, once it has at least 1 and 2 and skips no number. */
export function puzzleOf({ rows, cols, numbers, walls, openEnd }: Draft): ZipPuzzle | undefined {
  if (numbers.length < 2 || !numbers.every((cell) => cell !== null)) return undefined;
  return { kind: 'zip', rows, cols, numbers, walls, ...(openEnd && { openEnd }) };
}

export const lowestFreeNumber = ({ numbers }: Draft) => [...numbers, null].indexOf(null) + 1;

/** Removes the cell's number, or gives it the lowest free one. */
export function toggleNumber(draft: Draft, cell: Cell): Draft {
  const numbers = [...draft.numbers];
  if (numbers.includes(cell)) numbers[numbers.indexOf(cell)] = null;
  else numbers[lowestFreeNumber(draft) - 1] = cell;
  return { ...draft, numbers: withoutTrailingGaps(numbers) };
}

/**
 * Gives a cell a number. If another cell has that one, the numbers between it and the nearest gap
 * move along by one, so that a number can be put in between others.
 */
export function setNumber(draft: Draft, cell: Cell, number: number): Draft {
  const numbers = range(Math.max(number, draft.numbers.length)).map((index) =>
    draft.numbers[index] === cell ? null : (draft.numbers[index] ?? null),
  );
  const above = numbers.indexOf(null, number - 1);
  const gap = above === -1 ? numbers.lastIndexOf(null) : above;
  if (gap !== -1) numbers.splice(gap, 1);
  return { ...draft, numbers: withoutTrailingGaps(numbers.toSpliced(number - 1, 0, cell)) };
}

/** Two numbers change places if both cells have one. */
export function moveNumber(draft: Draft, from: Cell, to: Cell): Draft {
  const numbers = draft.numbers.map((cell) => (cell === from ? to : cell === to ? from : cell));
  return { ...draft, numbers };
}

export const closeGaps = (draft: Draft): Draft => ({
  ...draft,
  numbers: draft.numbers.filter((cell) => cell !== null),
});

export function toggleWall(draft: Draft, wall: Edge): Draft {
  const { walls } = draft;
  const toggled = hasEdge(walls, wall) ? withoutEdges(walls, [wall]) : tidyEdges([...walls, wall]);
  return { ...draft, walls: toggled };
}

/** Keeps the top-left corner, and every clue that still fits. */
export function resize(draft: Draft, size: Size): Draft {
  const move = (cell: Cell | null) =>
    cell === null ? null : (cellAt(size, rowOf(draft, cell), colOf(draft, cell)) ?? null);
  const walls = draft.walls.flatMap((wall): Edge[] => {
    const [a, b] = [move(wall[0]), move(wall[1])];
    return a === null || b === null ? [] : [[a, b]];
  });
  return {
    ...draft,
    ...emptyDraft(size),
    numbers: withoutTrailingGaps(draft.numbers.map(move)),
    walls,
  };
}

function withoutTrailingGaps(numbers: Draft['numbers']) {
  return numbers.slice(0, numbers.findLastIndex((cell) => cell !== null) + 1);
}

/** The clues in and around a cell, for a screen reader. */
export function describeZipCell(board: Draft, cell: Cell): string[] {
  const number = numberAt(board, cell);
  return [...(number ? [`number ${number}`] : []), ...describeEdges('wall', board.walls, cell)];
}
