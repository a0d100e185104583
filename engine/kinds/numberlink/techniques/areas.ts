import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { ALL_SIDES, NO_CELL, SIDES, type Literal } from '../../../search/grid';
import { drawn, ruleOutLines, type Breach, type Technique } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { boardOf, linesToNumber, type Links } from './paths';

/** A pair that is not yet joined. */
export interface OpenPair {
  number: number;
  /** Where its two lines have got to. */
  ends: [Cell, Cell];
  /** The areas that both ends can enter. */
  areas: number[];
  /** Whether one more line could join them. */
  isInReach: boolean;
}

/** What each number's line has claimed, and the areas of unclaimed cells between. */
export class Areas {
  /** By cell: the number that it holds or is joined to, or 0. */
  readonly owners: Int16Array;
  /** By unclaimed cell: its area, from 1. */
  readonly areaAt: Int16Array;
  readonly pairs: OpenPair[] = [];
  count = 0;

  constructor(private readonly position: Links) {
    const { grid, puzzle } = position;
    this.owners = new Int16Array(grid.cellCount);
    this.areaAt = new Int16Array(grid.cellCount);
    puzzle.pairs.forEach(([first, second], index) => {
      const end = this.claim(first, index + 1);
      if (end === second) return;
      const ends: [Cell, Cell] = [end, this.claim(second, index + 1)];
      this.pairs.push({ number: index + 1, ends, areas: [], isInReach: false });
    });
    for (let cell = 0; cell < grid.cellCount; cell++)
      if (!this.owners[cell] && !this.areaAt[cell]) this.flood(cell, ++this.count);
    for (const pair of this.pairs) this.findRoutes(pair);
  }

  /** Those of some loose ends that show no number, each with the number that it is joined to. */
  labelsOf(ends: Cell[]): [Cell, number][] {
    return ends.filter((end) => !this.position.clues[end]).map((end) => [end, this.owners[end]!]);
  }

  cellsOf(area: number): Cell[] {
    const cells: Cell[] = [];
    this.areaAt.forEach((each, cell) => each === area && cells.push(cell));
    return cells;
  }

  /**
   * The marks that keep another path from leaving a cell by one side: those that close the edge, or
   * that claim the next cell.
   */
  boundaryAt(cell: Cell, side: number): Literal[] {
    const { position } = this;
    const [edge, next] = [position.grid.edge(cell, side), position.grid.beside(cell, side)];
    if (position.isClosed(edge)) return position.whyClosed(edge);
    return this.owners[next] ? linesToNumber(position, next) : [];
  }

  boundaryRound(area: number): Literal[] {
    const boundary: Literal[] = [];
    for (const cell of this.cellsOf(area))
      for (let side = 0; side < SIDES; side++)
        if (this.areaAt[this.position.grid.beside(cell, side)] !== area)
          boundary.push(...this.boundaryAt(cell, side));
    return boundary;
  }

  /**
   * The marks that show which number a loose end belongs to, and that bound every area beside it
   * except `spared`.
   */
  boundaryBeyond(end: Cell, spared = 0): Literal[] {
    const boundary = linesToNumber(this.position, end);
    for (let side = 0; side < SIDES; side++) {
      const area = this.areaBeside(end, side);
      if (area !== spared || !area)
        boundary.push(...(area ? this.boundaryRound(area) : this.boundaryAt(end, side)));
    }
    return boundary;
  }

  /** The area that a loose end enters by one side, or 0. */
  areaBeside(end: Cell, side: number): number {
    const { grid } = this.position;
    return this.position.isOpen(grid.edge(end, side)) ? this.areaAt[grid.beside(end, side)]! : 0;
  }

  private findRoutes(pair: OpenPair) {
    const { grid } = this.position;
    const [end, other] = pair.ends;
    for (let side = 0; side < SIDES; side++) {
      if (grid.beside(end, side) === other)
        pair.isInReach = this.position.isOpen(grid.edge(end, side));
      const area = this.areaBeside(end, side);
      for (let way = 0; area && way < SIDES; way++)
        if (this.areaBeside(other, way) === area && !pair.areas.includes(area))
          pair.areas.push(area);
    }
  }

  /** Gives the last cell claimed. */
  private claim(start: Cell, number: number): Cell {
    let last = NO_CELL;
    for (let cell = start; cell !== NO_CELL;) {
      this.owners[cell] = number;
      const next = this.position.onward(cell, last);
      last = cell;
      cell = next;
    }
    return last;
  }

  private flood(start: Cell, area: number) {
    const { position, owners, areaAt } = this;
    const waiting = [start];
    areaAt[start] = area;
    for (const cell of waiting)
      for (let side = 0; side < SIDES; side++) {
        const next = position.grid.beside(cell, side);
        if (next === NO_CELL || owners[next] || areaAt[next]) continue;
        if (position.isClosed(position.grid.edge(cell, side))) continue;
        areaAt[next] = area;
        waiting.push(next);
      }
  }
}

const latest = new WeakMap<Links, { marks: Literal[]; areas: Areas }>();

/** Several techniques scan one position in turn, so its areas are cached until its marks change. */
export function areasOf(position: Links): Areas {
  const { marks } = position;
  const kept = latest.get(position);
  if (
    kept?.marks.length === marks.length &&
    kept.marks.every((mark, index) => mark === marks[index])
  )
    return kept.areas;
  const areas = new Areas(position);
  latest.set(position, { marks: marks.slice(), areas });
  return areas;
}

const sayCutOff = defineReasons({
  'cut-off': ({ number, isShaded }: { number: number; isShaded: boolean }) =>
    `cut the two ${number}s off from each other. ${isShaded ? 'One can reach only the shaded cells, and the other cannot get in' : 'The line from one of them has no free cell to go to'}`,
});

function cutOffBreach(position: Links): Breach | undefined {
  const areas = areasOf(position);
  const pair = areas.pairs.find((each) => each.areas.length === 0 && !each.isInReach);
  if (!pair) return undefined;
  // The boundary round either end proves it. The one with fewer marks is easier to follow.
  const { uses, end } = pair.ends
    .map((end) => ({ end, uses: areas.boundaryBeyond(end) }))
    .sort((a, b) => a.uses.length - b.uses.length)[0]!;
  const { number } = pair;
  const cells = [...position.puzzle.pairs[number - 1]!];
  const near = new Set(ALL_SIDES.map((side) => areas.areaBeside(end, side)));
  const area = [...near].flatMap((each) => (each ? areas.cellsOf(each) : []));
  return {
    uses,
    area,
    labels: areas.labelsOf([end]),
    reason: sayCutOff('cut-off', { number, isShaded: area.length > 0, cells }),
  };
}

export const cutOff: Technique<NumberlinkPuzzle> = {
  code: 'cut-off',
  name: 'Keep pairs together',
  lesson:
    'Every number needs a route to its twin, through cells that no other path has taken. Before you draw, check that you are not walling a pair apart.',
  example: {
    puzzle: boardOf(5, 5, [0, 24, 1, 8, 4, 13, 7, 16, 12, 19]),
    marks: drawn([
      [0, 5],
      [2, 3],
      [9, 14],
      [10, 15, 20, 21, 22],
      [23, 24],
    ]),
  },
  sentences: sayCutOff.sentences,
  breach: cutOffBreach,
  findAll: (position) => ruleOutLines(position, cutOffBreach),
};

const sayUnreachable = defineReasons({
  unreachable: ({ count }: { count: number }) =>
    `leave the lit ${count === 1 ? 'cell' : 'cells'} unused. A path through there could only join two different numbers, or reach a dead end`,
});

function unreachableBreach(position: Links): Breach | undefined {
  if (position.puzzle.emptyCells) return undefined;
  const areas = areasOf(position);
  for (let area = 1; area <= areas.count; area++) {
    if (areas.pairs.some((pair) => pair.areas.includes(area))) continue;
    const cells = areas.cellsOf(area);
    return {
      uses: areas.boundaryRound(area),
      reason: sayUnreachable('unreachable', { count: cells.length, cells }),
    };
  }
  return undefined;
}

export const unreachable: Technique<NumberlinkPuzzle> = {
  code: 'unreachable',
  name: 'Who fills it?',
  lesson:
    'Every cell is filled by a path on its way from a number to its twin. So each empty area must be open to both ends of some pair. Never close one off from them all.',
  example: {
    puzzle: boardOf(6, 6, [7, 27, 10, 25, 14, 31, 15, 35]),
    marks: drawn([
      [2, 1, 0, 6, 12],
      [3, 4, 5, 11, 17, 23, 29],
      [16, 22],
      [18, 24, 30, 31],
      [26, 32, 33, 34],
    ]),
  },
  sentences: sayUnreachable.sentences,
  breach: unreachableBreach,
  findAll: (position) => ruleOutLines(position, unreachableBreach),
};
