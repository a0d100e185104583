import { allCells } from '../../../core/geometry';
import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { NO_CELL, SIDES, type Literal } from '../../../search/grid';
import { Position } from '../../../techniques/position';
import {
  drawn,
  marksEnclosing,
  ruleOutLines,
  type Breach,
  type Technique,
} from '../../../techniques/technique';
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

const sayNextNumber = defineReasons({
  'cut-off': ({ from, to }: { from: number; to: number }) =>
    `shut the ${from} in, with no way to the ${to}`,
});

function nextNumberBreach(position: Position<ZipPuzzle>): Breach | undefined {
  const areas = new Areas(position);
  const { numbers } = position.puzzle;
  const hasArea = new Set(areas.list.flatMap(({ legs }) => legs));
  const beside = (end: Cell) => position.openAt(end).map((edge) => position.across(edge, end));
  for (let leg = 1; leg < numbers.length; leg++) {
    if (areas.isDone[leg] || hasArea.has(leg)) continue;
    if (
      areas
        .endsOf(leg)
        .flatMap(beside)
        .some((cell) => areas.owners[cell] === leg + 1)
    )
      continue;
    // Either number proves it. The one with fewer cells round it is easier to follow.
    const evidence = [leg, leg + 1].map((from) => {
      const ends = areas.endsOf(from);
      const near = areas.list.filter((area) => area.ends.some((end) => ends.includes(end)));
      const room = [...ends, ...near.flatMap(({ cells }) => cells)];
      const blockers = [
        ...ends.flatMap(beside).filter((cell) => areas.owners[cell]),
        ...near.flatMap((area) => area.ends),
      ];
      const cells = [...new Set([numbers[from - 1]!, ...room])];
      return {
        uses: [...marksEnclosing(position, room), ...areas.linesBehind([cells[0]!, ...blockers])],
        reason: sayNextNumber('cut-off', { from, to: from === leg ? leg + 1 : leg, cells }),
      };
    });
    return evidence.sort((a, b) => a.reason.cells.length - b.reason.cells.length)[0];
  }
  return undefined;
}

export const nextNumber: Technique<ZipPuzzle> = {
  code: 'cut-off',
  name: 'Leave a way through',
  lesson:
    'Every number needs a route to the next one, through free cells and past no other number. Before you draw, check that you are not walling two such numbers apart.',
  example: {
    puzzle: { kind: 'zip', rows: 4, cols: 4, numbers: [6, 15, 8, 5, 0], walls: [] },
    marks: drawn([
      [2, 3, 7],
      [4, 5],
      [8, 12, 13],
      [11, 15, 14],
    ]),
  },
  sentences: sayNextNumber.sentences,
  breach: nextNumberBreach,
  findAll: (position) => ruleOutLines(position, nextNumberBreach),
};

const sayOutOfReach = defineReasons({
  'unreachable/none': ({ count }: { count: number }) =>
    `leave the lit ${count === 1 ? 'cell' : 'cells'} unfilled, as no stretch between consecutive numbers reaches there`,
  'unreachable/shared': ({ leg }: { leg: number }) =>
    `leave two lit areas, and only the line after the ${leg} to fill both`,
});

function outOfReachBreach(position: Position<ZipPuzzle>): Breach | undefined {
  const areas = new Areas(position);
  const evidenceOf = (some: Area[]) => {
    const cells = some.flatMap((area) => area.cells);
    const uses = some.flatMap((area) => [
      ...marksEnclosing(position, area.cells),
      ...areas.linesBehind(area.ends),
    ]);
    return { cells, uses };
  };
  const lost = areas.list.find(({ legs }) => legs.length === 0);
  if (lost) {
    const { cells, uses } = evidenceOf([lost]);
    return { uses, reason: sayOutOfReach('unreachable/none', { count: cells.length, cells }) };
  }
  const needy = areas.list.filter(({ legs }) => legs.length === 1);
  for (const {
    legs: [leg],
  } of needy) {
    const rivals = needy.filter(({ legs }) => legs[0] === leg).slice(0, 2);
    if (rivals.length < 2) continue;
    const { cells, uses } = evidenceOf(rivals);
    return { uses, reason: sayOutOfReach('unreachable/shared', { leg: leg!, cells }) };
  }
  return undefined;
}

export const outOfReach: Technique<ZipPuzzle> = {
  code: 'unreachable',
  name: 'Who fills it?',
  lesson:
    'Every cell is filled on the way from some number to the next. So each empty area must touch both ends of such a stretch, like the 4 and the 5. One stretch cannot fill two separate areas.',
  example: {
    puzzle: { kind: 'zip', rows: 4, cols: 4, numbers: [12, 13, 9, 1, 10], walls: [] },
    marks: drawn([
      [1, 0, 4, 8, 9],
      [2, 3, 7, 11, 15, 14],
      [5, 6],
      [12, 13],
    ]),
  },
  sentences: sayOutOfReach.sentences,
  breach: outOfReachBreach,
  findAll: (position) => ruleOutLines(position, outOfReachBreach),
};
