import { Drawing } from '../core/drawing';
import { allCells, edgeKey, withoutMarks } from '../core/geometry';
import type { Cell, Marks } from '../core/puzzle';
import { kindOf, type Puzzle } from '../kinds/light';
import type { Entry } from '../play/log';
import { Progress } from '../play/progress';
import { draftOf } from './draft';

/** The time before one move, and the position that the player was looking at. */
interface Wait {
  cell: Cell;
  /** How many of the log's entries had been made. */
  step: number;
  tenths: number;
  marks: Marks;
}

/**
 * Where a game's time went. The wait before each move counts at the cell that the move starts
 * from, and time on a wrong turn at the cell where that began. `slowest` is the longest wait at the
 * cell that took longest in all.
 */
export function paceOf(puzzle: Puzzle, entries: Entry[]) {
  const [progress, ending] = [new Progress(puzzle), new Progress(puzzle)];
  for (const entry of entries) ending.follow(entry);
  const kept = new Set(ending.marks.lines.map(edgeKey));
  const tenthsByCell = allCells(puzzle).map(() => 0);
  const longest = new Map<Cell, Wait>();
  let [{ marks }, tenths] = [progress, 0];
  let turn: Wait | undefined;

  for (const [step, entry] of entries.entries()) {
    const before = marks;
    progress.follow(entry);
    ({ marks } = progress);
    const touched = cellsChanged(before, marks);
    // A transient entry with no marks only moves the clock on, in a game whose moves had no times.
    if (entry.action !== 'transient' || touched.length > 0) tenths += entry.tenths;
    if (touched.length === 0) continue;
    const strays = before.lines.filter((edge) => !kept.has(edgeKey(edge))).flat();
    const isAstray = touched.some((cell) => strays.includes(cell));
    const wait: Wait =
      turn && isAstray
        ? { ...turn, tenths }
        : { cell: startOf(puzzle, before, touched), step, tenths, marks: before };
    if (strays.length === 0) turn = wait;
    tenthsByCell[wait.cell]! += tenths;
    if (tenths > (longest.get(wait.cell)?.tenths ?? 0)) longest.set(wait.cell, wait);
    tenths = 0;
  }
  const most = Math.max(...tenthsByCell);
  const slowest = longest.get(tenthsByCell.indexOf(most));
  return {
    secondsByCell: tenthsByCell.map((each) => each / 10),
    slowest: slowest && { ...slowest, tenths: most },
  };
}

/** Of the cells that a move touches, the one that it starts from. */
function startOf(puzzle: Puzzle, { lines }: Marks, touched: Cell[]): Cell {
  const head = kindOf(puzzle).playerPath?.(puzzle, lines).at(-1);
  const [drawing, { clues }] = [new Drawing(puzzle, lines), draftOf(puzzle)];
  return (
    touched.find((cell) => cell === head) ??
    touched.find((cell) => drawing.degree(cell) === 1) ??
    touched.find((cell) => clues[cell]) ??
    touched[0]!
  );
}

const cellsChanged = (before: Marks, after: Marks): Cell[] =>
  [withoutMarks(after, before), withoutMarks(before, after)]
    .flatMap(({ lines, crosses }) => [...lines, ...crosses])
    .flat();
