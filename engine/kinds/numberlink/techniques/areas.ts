import type { Cell } from '../../../core/puzzle';
import { NO_CELL, SIDES } from '../../../search/grid';
import type { Literal } from '../../../search/literal';
import { linesToNumber, type Links } from './paths';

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

  cellsOf(area: number): Cell[] {
    const cells: Cell[] = [];
    this.areaAt.forEach((each, cell) => each === area && cells.push(cell));
    return cells;
  }

  /** What keeps another path from leaving a cell by one side: a closed edge, or a claimed cell. */
  fenceAt(cell: Cell, side: number): Literal[] {
    const { position } = this;
    const [edge, next] = [position.grid.edge(cell, side), position.grid.beside(cell, side)];
    if (position.isClosed(edge)) return position.whyClosed(edge);
    return this.owners[next] ? linesToNumber(position, next) : [];
  }

  fenceRound(area: number): Literal[] {
    const fence: Literal[] = [];
    for (const cell of this.cellsOf(area))
      for (let side = 0; side < SIDES; side++)
        if (this.areaAt[this.position.grid.beside(cell, side)] !== area)
          fence.push(...this.fenceAt(cell, side));
    return fence;
  }

  /** What shows whose a loose end is, and how far it could go other than into the area `spared`. */
  fenceBeyond(end: Cell, spared = 0): Literal[] {
    const fence = linesToNumber(this.position, end);
    for (let side = 0; side < SIDES; side++) {
      const area = this.areaBeside(end, side);
      if (area !== spared || !area)
        fence.push(...(area ? this.fenceRound(area) : this.fenceAt(end, side)));
    }
    return fence;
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

/** Several techniques look at one position in turn, so the last areas are kept. */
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
