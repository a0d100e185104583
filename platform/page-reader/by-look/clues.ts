import { neighbours, type Cell, type Size } from '../../../engine/doors/core';
import { isNear, type Lattice } from './lattice';
import { contrast } from './patch';
import { grow, holds, middleX, middleY, widthOf } from './rect';
import type { Scene } from './scene';
import { joinDigits, type Text } from './texts';

export interface Clue extends Text {
  cell: Cell;
  value: number;
  /** How far it lies from the middle of its cell, in cells. */
  offset: number;
  isOnDisc: boolean;
}

/** Text that differs less than this from all that is behind it cannot be seen. */
const FAINTEST = 0.06;

export const isOneToK = (clues: Clue[]) =>
  clues.length >= 2 &&
  new Set(clues.map(({ value }) => value)).size === clues.length &&
  clues.every(({ value }) => value >= 1 && value <= clues.length);

/** The board's own numbers, lowest first, and the cells that hold other writing instead. */
export function readClues(lattice: Lattice, { texts, patches, backdrop, scale }: Scene) {
  const { boxes, pitch } = lattice;
  const placed = joinDigits(texts, scale, pitch).flatMap((text): Clue[] => {
    const cell = boxes.findIndex((box) => holds(grow(box, 1), text.x, text.y));
    const box = boxes[cell];
    if (!box) return [];
    const behind = patches.filter((patch) => holds(patch, text.x, text.y));
    const solid = behind.filter(({ colour }) => colour[3] > 0.1).map(({ colour }) => colour);
    const grounds = solid.some((colour) => colour[3] > 0.9) ? solid : [backdrop, ...solid];
    if (grounds.every((ground) => contrast(ground, text.colour) < FAINTEST)) return [];
    return [
      {
        ...text,
        cell,
        value: /^\d{1,3}$/.test(text.words) ? Number(text.words) : NaN,
        offset: Math.hypot(text.x - middleX(box), text.y - middleY(box)) / pitch,
        isOnDisc: behind.some(
          (patch) => patch.isRound && isNear(widthOf(patch), pitch * 0.65, 1.7),
        ),
      },
    ];
  });

  const numerals = placed
    .filter(({ value }) => !isNaN(value))
    .sort((a, b) => b.size - a.size || +b.isOnDisc - +a.isOnDisc || a.offset - b.offset);
  const clues = withoutCounters(lattice, numerals).sort((a, b) => a.value - b.value);
  const numbered = new Set(clues.map(({ cell }) => cell));
  const size = numerals[0]?.size ?? 0;
  // Arrows, dots and emoji mark the player's line, and small print is a label.
  const writing = placed.filter(
    (text) => isNaN(text.value) && /[\p{L}\p{N}?]/u.test(text.words) && text.size > size * 0.7,
  );
  const worded = new Set(writing.map(({ cell }) => cell).filter((cell) => !numbered.has(cell)));
  return { clues, worded: [...worded] };
}

/**
 * Step counters repeat the board's numbers, so they are sifted out ever more strictly until 1 to K
 * is left. `numerals` come most prominent first, and that one is surely a clue.
 */
function withoutCounters(grid: Size, numerals: Clue[]): Clue[] {
  const [model] = numerals;
  if (!model) return [];
  const loose = numerals.filter(
    (each, index) =>
      each.size >= model.size * 0.55 &&
      Math.abs(each.offset - model.offset) < 0.2 &&
      numerals.findIndex(({ cell }) => cell === each.cell) === index,
  );
  // Clues of two digits may be set smaller, but counters of that size start with one digit.
  const counterSizes = loose.filter(({ value, size }) => value < 10 && size < model.size * 0.9);
  const large = loose.filter((each) => !counterSizes.some(({ size }) => size === each.size));
  const boldest = Math.max(...large.map(({ weight }) => Number(weight)));
  const onDiscs = large.filter(({ isOnDisc }) => isOnDisc);
  const bold = large.filter(({ weight }) => Number(weight) === boldest);
  const inks = Map.groupBy(large, ({ colour }) => String(colour)).values();
  // A sifting that drops a number which is not repeated, or not one of a run, may have dropped a clue.
  const dropsCounters = (kept: Clue[]) => {
    const dropped = loose.filter((each) => !kept.includes(each));
    const follows = ({ cell, value }: Clue) =>
      loose.some(
        (other) =>
          neighbours(grid, cell).includes(other.cell) &&
          (kept.includes(other) || Math.abs(other.value - value) === 1),
      );
    const isRepeat = ({ value }: Clue) => value <= kept.length;
    return dropped.length === 0 || (dropped.some(isRepeat) && dropped.every(follows));
  };
  const siftings = [loose, large, onDiscs, bold, ...inks];
  return siftings.find((each) => isOneToK(each) && dropsCounters(each)) ?? large;
}
