import type { Cell, Size } from '../../core/puzzle';
import { bitOf } from './generator/cuts';

/**
 * A chain of king's moves through the rows that a sweep has yet to draw, from one column of the top
 * row to a later one, or to the rim. No path gets past it without taking one of its cells.
 * A set of pairs is a bit for each.
 */
export interface Fence {
  from: number;
  /** The count of columns stands for the rim. */
  to: number;
  /** How many of its cells hold no number. */
  room: number;
  /** The pairs with just one number on the same side as the columns between its two ends. */
  within: number;
  /** The pairs with no number on it. */
  clear: number;
}

/** A fence on its way. `within` has the pairs whose numbers it has passed above an odd number of times. */
interface Chain extends Omit<Fence, 'from' | 'to'> {
  cell: Cell;
}

/** More or roomier fences than these stop hardly any more frontiers. */
const [CHAINS_PER_CELL, MOST_ROOM] = [3, 8];

/** The narrowest fences from the row that starts at `first`. Cells are counted as in the sweep. */
export function fencesFrom(first: Cell, { rows, cols }: Size, numbers: Uint16Array): Fence[] {
  const stride = cols + 1;
  const pastLast = (rows + 1) * stride + 1;
  /** By cell: the pairs with just one number in it or straight below it. */
  const under = new Int32Array(pastLast + stride);
  for (let cell = pastLast - 1; cell >= first; cell--)
    under[cell] = under[cell + stride]! ^ bitOf(numbers[cell]!);
  const westOf = [0];
  for (let col = 0; col < cols; col++) westOf.push(westOf[col]! ^ under[first + col]!);

  const fences: Fence[] = [];
  for (let from = 0; from < cols; from++) {
    const chainsAt = new Array<Chain[] | undefined>(pastLast);
    const byRoom = Array.from({ length: MOST_ROOM + 1 }, (): Chain[] => []);
    const found: Fence[] = [];

    const reach = (cell: Cell, room: number, within: number, clear: number) => {
      if (!numbers[cell]) room++;
      clear &= ~bitOf(numbers[cell]!);
      within &= clear;
      const rivals = (chainsAt[cell] ??= []);
      if (room > MOST_ROOM || rivals.length === CHAINS_PER_CELL) return;
      for (const rival of rivals)
        if (!(clear & ~rival.clear) && (rival.within & clear) === within) return;
      const chain = { cell, room, within, clear };
      rivals.push(chain);
      byRoom[room]!.push(chain);
    };
    const finish = (to: number, { room, within, clear }: Chain, passed = 0) => {
      within = (within ^ passed ^ westOf[from]! ^ westOf[to]!) & clear;
      if (!found.some((old) => old.to === to && old.within === within && old.clear === clear))
        found.push({ from, to, room, within, clear });
    };

    reach(first + from, 0, 0, -1);
    for (const chains of byRoom)
      for (const chain of chains) {
        const { cell, room, within, clear } = chain;
        const col = (cell - first) % stride;
        if (cell < first + cols && col !== from) {
          if (col > from) finish(col, chain);
          if (!numbers[cell]) continue;
        }
        if (col === cols - 1) finish(cols, chain, under[cell]);
        else if (col === 0 || cell + stride >= pastLast) finish(cols, chain);
        for (let next = cell - stride; next <= cell + stride && next < pastLast; next += stride) {
          if (next < first) continue;
          if (col > 0) reach(next - 1, room, within ^ under[next - 1]!, clear);
          reach(next, room, within, clear);
          if (col < cols - 1) reach(next + 1, room, within ^ under[cell]!, clear);
        }
      }
    fences.push(...found);
  }
  return fences.sort((a, b) => a.room - b.room);
}
