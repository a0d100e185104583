import { allCells } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { NO_CELL, SIDES, type Literal } from '../../../search/grid';
import { Position } from '../../../techniques/position';
import type { ZipPuzzle } from '../puzzle';

/** Cells that no number has claimed, joined to each other, and the numbers whose lines can enter. */
export interface Area {
  cells: Cell[];
  /** The loose ends beside it. */
  ends: Cell[];
  /** Leg 3 is the line from the 3 to the 4. These are the unfinished ones with both ends beside it. */
  legs: number[];
}

/** What each number's line has claimed, and the areas of unclaimed cells between. */
export class Areas {
  /** By cell: the nearest number along its lines, or 0. */
  readonly owners: Int16Array;
  /** By leg: whether its two numbers are joined. */
  readonly isDone: boolean[] = [];
  readonly list: Area[] = [];

  constructor(private readonly position: Position<ZipPuzzle>) {
    const { grid, puzzle, clues } = position;
    this.owners = Int16Array.from(clues);
    for (const start of puzzle.numbers)
      for (let side = 0; side < SIDES; side++)
        if (position.hasLine(grid.edge(start, side))) this.claim(start, grid.beside(start, side));
    const isSeen = new Uint8Array(grid.cellCount);
    for (let cell = 0; cell < grid.cellCount; cell++)
      if (!this.owners[cell] && !isSeen[cell]) this.list.push(this.flood(cell, isSeen));
  }

  /** The loose ends of a number's line, or the number itself if it can take another. */
  endsOf(number: number): Cell[] {
    return allCells(this.position.grid).filter(
      (cell) => this.owners[cell] === number && !this.position.isFull(cell),
    );
  }

  /**
   * Where a number's line can go before it meets another: its loose ends and the areas beside them.
   * `blockers` are the loose ends that it would meet.
   */
  roomOf(number: number): { room: Cell[]; blockers: Cell[] } {
    const ends = this.endsOf(number);
    const near = this.list.filter((area) => area.ends.some((end) => ends.includes(end)));
    return {
      room: [...ends, ...near.flatMap(({ cells }) => cells)],
      blockers: [
        ...ends.flatMap((end) => this.openFrom(end)).filter((cell) => this.owners[cell]),
        ...near.flatMap((area) => area.ends),
      ],
    };
  }

  openFrom(end: Cell): Cell[] {
    return this.position.openAt(end).map((edge) => this.position.across(edge, end));
  }

  /** The numbers whose lines some loose ends belong to, lowest first. */
  numbersAt(ends: Cell[]): number[] {
    return [...new Set(ends.map((end) => this.owners[end]!))].sort((a, b) => a - b);
  }

  /** The lines that show which number each loose end belongs to, and which legs are finished. */
  linesBehind(ends: Cell[]): Literal[] {
    return ends.flatMap((end) => this.position.linesAlong(this.position.strandAt(end)));
  }

  private claim(start: Cell, first: Cell) {
    const { clues } = this.position;
    let [previous, cell] = [start, first];
    while (cell !== NO_CELL && !clues[cell]) {
      this.owners[cell] = clues[start]!;
      [previous, cell] = [cell, this.position.onward(cell, previous)];
    }
    if (cell !== NO_CELL) this.isDone[Math.min(clues[start]!, clues[cell]!)] = true;
  }

  private flood(start: Cell, isSeen: Uint8Array): Area {
    const { position } = this;
    const [cells, ends]: [Cell[], Cell[]] = [[start], []];
    isSeen[start] = 1;
    for (const cell of cells)
      for (let side = 0; side < SIDES; side++) {
        if (position.isClosed(position.grid.edge(cell, side))) continue;
        const next = position.grid.beside(cell, side);
        if (this.owners[next]) ends.push(next);
        else if (!isSeen[next]) isSeen[next] = Math.sign(cells.push(next));
      }
    const numbers = new Set(ends.map((end) => this.owners[end]!));
    const { openEnd, numbers: all } = position.puzzle;
    const goesOn = (leg: number) => numbers.has(leg + 1) || (openEnd && leg === all.length);
    return { cells, ends, legs: [...numbers].filter((leg) => !this.isDone[leg] && goesOn(leg)) };
  }
}

/** The cells of some numbers. */
export const cellsOfNumbers = ({ puzzle }: Position<ZipPuzzle>, numbers: number[]) =>
  numbers.map((number) => puzzle.numbers[number - 1]!);

/** As in "the 3, the 7 or the 10". */
export function listNumbers(numbers: number[], last: 'and' | 'or'): string {
  const names = numbers.map((number) => `the ${number}`);
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} ${last} ${names.at(-1)}` : names[0]!;
}

/** A longer list of numbers is only shown on the board, as it would be hard to read. */
export const MOST_LISTED = 4;
