import type { Cell } from '../core/puzzle';
import { cheapestAssignment } from './assignment';
import { glyphOf, mismatch, soften, type Glyph } from './glyph';
import { clamp01, median, type Plane, type Point } from './plane';
import { templatesOf } from './templates';

const PATCH = 36;
/** The part of a disc that is read, short of its blurred edge or a coloured ring. */
const WINDOW = 0.8;
/** Numbers past the highest are tried too: a good match there means that a number was missed. */
const SPARE_NUMBERS = 3;
const POOR_MATCH = 0.3;
const NOT_NUMBERS = 0.4;
const CLOSE_CALL = 0.05;

export interface NumberReading {
  number: number;
  mismatch: number;
  isSure: boolean;
}

/** A board holds exactly 1 to K, so they are read together: a clear 3 settles a smudged 8. */
export function readNumbers(glyphs: Glyph[]): NumberReading[] {
  const costs = glyphs.map((glyph) => {
    const costOf = (number: number) =>
      Math.min(...templatesOf(number).map((template) => mismatch(glyph, template)));
    return Array.from({ length: glyphs.length + SPARE_NUMBERS }, (_, index) => costOf(index + 1));
  });
  const given = cheapestAssignment(costs.map((row) => row.slice(0, glyphs.length)));

  return costs.map((row, place) => {
    const cost = row[given[place]!]!;
    const swapCosts = costs.map((other, rival) =>
      rival === place
        ? Infinity
        : row[given[rival]!]! + other[given[place]!]! - cost - other[given[rival]!]!,
    );
    const isSure =
      cost < POOR_MATCH &&
      cost - Math.min(...row) < CLOSE_CALL &&
      Math.min(...swapCosts) > CLOSE_CALL;
    return { number: given[place]! + 1, mismatch: cost, isSure };
  });
}

/** Whether they look like numbers at all. */
export const areNumbers = (readings: NumberReading[]) =>
  readings.length >= 2 && median(readings.map(({ mismatch }) => mismatch)) <= NOT_NUMBERS;

/** The cells that were read, from the one that holds 1. */
export function inOrder(cells: Cell[], readings: NumberReading[]): Cell[] {
  const numbers: Cell[] = [];
  readings.forEach(({ number }, place) => (numbers[number - 1] = cells[place]!));
  return numbers;
}

/** The light number on a dark disc. */
export function glyphOn(plane: Plane, centre: Point, radius: number): Glyph {
  const offsets = Array.from({ length: PATCH * PATCH }, (_, index) => ({
    x: ((2 * (index % PATCH) + 1) / PATCH - 1) * WINDOW,
    y: ((2 * Math.floor(index / PATCH) + 1) / PATCH - 1) * WINDOW,
  }));
  // Numbers are wider than they are tall, so the window is too.
  const levels = offsets.map(({ x, y }) =>
    Math.hypot(x, 1.2 * y) < WINDOW
      ? plane.lightness(centre.x + x * radius, centre.y + y * radius)
      : undefined,
  );
  const seen = levels.filter((level) => level !== undefined);
  const [ink, brightest] = [median(seen), Math.max(...seen)];
  const floor = ink + 0.12 * (brightest - ink);
  const values = Float32Array.from(levels, (level = 0) =>
    clamp01((level - floor) / (brightest - floor || 1)),
  );
  return glyphOf(soften({ width: PATCH, height: PATCH, values }));
}
