/**
 * The points that give a grid away: where its lines cross, or the dots that stand in for lines.
 * Clues and the player's lines keep to the middles of cells and sides, so they seldom hide a crossing.
 */
import type { Point } from '../plane';
import { ridgeAt, type Level } from '../pyramid';

export interface Landmark extends Point {
  /** Its contrast, from 0 to 255. */
  strength: number;
}

/** In pixels: from a line to the paper beside it, and from a crossing to the middle of an arm. */
const [FLANK, ARM] = [2, 4];
const FAINTEST = { crossing: 3, dot: 30 };
/** In pixels. Two landmarks are never closer than this. */
const APART = 3;
const MARGIN = ARM + APART;

/** The landmarks of one level, which can be looked up by place. */
export class Landmarks {
  readonly all: Landmark[] = [];
  /** By pixel: the place in `all` of the landmark that is there, counted from 1. */
  private readonly places: Int32Array;

  /** Keeps the peaks of `strengths`, which has a value for each pixel. */
  constructor(
    private readonly level: Level,
    strengths: Uint8Array,
  ) {
    const { width } = level;
    this.places = new Int32Array(strengths.length);
    for (let pixel = 0; pixel < strengths.length; pixel++) {
      const peak = strengths[pixel] ? peakAt(strengths, width, pixel) : undefined;
      if (peak) this.places[pixel] = this.all.push(peak);
    }
  }

  /** A landmark within some pixels of a point, each way. */
  near({ x, y }: Point, reach: number): Landmark | undefined {
    const { width, height } = this.level;
    const [left, right] = [Math.max(0, Math.floor(x - reach)), Math.min(width - 1, x + reach)];
    for (
      let row = Math.max(0, Math.floor(y - reach));
      row <= Math.min(height - 1, y + reach);
      row++
    )
      for (let col = left; col <= right; col++) {
        const place = this.places[row * width + col]!;
        if (place) return this.all[place - 1];
      }
    return undefined;
  }

  /** The distances to the nearest few that are in line with one, to its right or below it. */
  distancesFrom(
    from: Landmark,
    axis: 'x' | 'y',
    range: { min: number; max: number },
    count: number,
  ): number[] {
    const distances: number[] = [];
    for (let step = range.min; step <= range.max && distances.length < count; step += 2) {
      const next = this.near({ ...from, [axis]: from[axis] + step }, 1);
      if (!next) continue;
      distances.push(next[axis] - from[axis]);
      step += APART;
    }
    return distances;
  }
}

/** A landmark at the centre of mass round a pixel, unless one nearby is stronger. */
function peakAt(strengths: Uint8Array, width: number, pixel: number): Landmark | undefined {
  const strength = strengths[pixel]!;
  let [mass, x, y] = [0, 0, 0];
  for (let down = -APART; down <= APART; down++)
    for (let across = -APART; across <= APART; across++) {
      const offset = down * width + across;
      const other = strengths[pixel + offset]!;
      if (other > strength || (other === strength && offset < 0)) return undefined;
      mass += other;
      x += other * across;
      y += other * down;
    }
  return {
    x: (pixel % width) + 0.5 + x / mass,
    y: Math.floor(pixel / width) + 0.5 + y / mass,
    strength,
  };
}

/** `measure` is given a pixel's first byte. */
function landmarksBy(level: Level, faintest: number, measure: (at: number) => number): Landmarks {
  const { width, height } = level;
  const strengths = new Uint8Array(width * height);
  for (let y = MARGIN; y < height - MARGIN; y++)
    for (let pixel = y * width + MARGIN; pixel < (y + 1) * width - MARGIN; pixel++) {
      const strength = measure(4 * pixel);
      if (strength >= faintest) strengths[pixel] = strength;
    }
  return new Landmarks(level, strengths);
}

/** A crossing is as strong as the faintest of its four arms. */
export function findCrossings(level: Level): Landmarks {
  const row = 4 * level.width;
  const flat = (at: number) => ridgeAt(level.alongRows, at, at - FLANK * row, at + FLANK * row);
  const upright = (at: number) => ridgeAt(level.alongColumns, at, at - FLANK * 4, at + FLANK * 4);
  return landmarksBy(level, FAINTEST.crossing, (at) => {
    const left = flat(at - ARM * 4);
    if (left < FAINTEST.crossing) return 0;
    return Math.min(left, flat(at + ARM * 4), upright(at - ARM * row), upright(at + ARM * row));
  });
}

/** A dot stands out from all round it, near and further off, as no part of a letter does. */
export function findDots(level: Level): Landmarks {
  const row = 4 * level.width;
  const steps = [3, 5].flatMap((far) => [4, row, row + 4, row - 4].map((step) => far * step));
  return landmarksBy(level, FAINTEST.dot, (at) => {
    let least = 255;
    for (let way = 0; way < steps.length && least >= FAINTEST.dot; way++)
      least = Math.min(least, ridgeAt(level.data, at, at - steps[way]!, at + steps[way]!));
    return least;
  });
}
