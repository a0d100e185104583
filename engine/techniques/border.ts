import type { AnyPuzzle, Cell } from '../core/puzzle';
import { DIRECTIONS, SIDES } from '../search/grid';
import type { Illustration } from './illustration';
import type { Position } from './position';

/**
 * A path between two places on the border of an area cuts the area in two. So if the ends of two
 * paths alternate round one border, the paths must cross.
 */

/**
 * Walks once round one border of an area of unclaimed cells. A side of a cell is written as `cell *
 * SIDES + side`. Returns the sides passed, and the loose ends met. `isWalked` gains the sides, so
 * that no border is walked twice.
 */
export function walkBorder<P extends AnyPuzzle>(
  position: Position<P>,
  owners: Int16Array,
  start: number,
  isWalked = new Uint8Array(position.grid.cellCount * SIDES),
) {
  const { grid } = position;
  const sides: number[] = [];
  const ends: Cell[] = [];
  for (let slot = start; !isWalked[slot];) {
    isWalked[slot] = 1;
    const [next, side] = [grid.cellBeside[slot]!, slot % SIDES];
    const isClosed = position.isClosed(grid.edgeAt[slot]!);
    if (isClosed || owners[next]) {
      sides.push(slot);
      if (!isClosed) ends.push(next);
      slot += ((side + 1) % SIDES) - side;
    } else slot = next * SIDES + ((side + 3) % SIDES);
  }
  return { sides, ends };
}

/** Whether a walk meets each of four ends once, with the two pairs alternating. */
export function alternate(endsMet: number[], first: number[], second: number[]): boolean {
  const met = endsMet
    .filter((end) => first.includes(end) || second.includes(end))
    .filter((end, place, all) => end !== all.at(place - 1));
  return (
    met.length === 4 &&
    first.includes(met[0]!) === first.includes(met[2]!) &&
    first.includes(met[0]!) !== first.includes(met[1]!)
  );
}

export const borderAlong = (sides: number[]): Illustration['border'] =>
  sides.map((slot) => [Math.floor(slot / SIDES), DIRECTIONS[slot % SIDES]!]);
