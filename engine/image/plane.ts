/** An image's pixels, and how they are sampled. */
import { COMMON_LIMITS } from '../core/limits';
import { Refused } from '../core/reason';
import type { Rgb } from './colour';
import { imageReason } from './reasons';

/** An image as a canvas gives it: four bytes for each pixel, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export function requireReadableSize({ width, height }: Omit<Pixels, 'data'>) {
  if (width * height > COMMON_LIMITS.imagePixels) {
    throw new Refused(imageReason('too-large', { width, height }));
  }
  if (!(Math.min(width, height) >= 2)) throw new Refused(imageReason('no-board/absent'));
  return { width, height };
}

export function requirePixels(pixels: Pixels) {
  if (!pixels) throw new Refused(imageReason('bad-image/missing'));
  requireReadableSize(pixels);
  if (pixels.data?.length !== pixels.width * pixels.height * 4)
    throw new Refused(imageReason('bad-image/length'));
}

/** The values that stand for black and white in one colour channel. */
export interface Levels {
  black: number;
  white: number;
}

const FULL_RANGE: Levels = { black: 0, white: 255 };
export const UNSTRETCHED = [FULL_RANGE, FULL_RANGE, FULL_RANGE];
/** An image that reaches these in every channel is left as it is. */
const NORMAL_RANGE: Levels = { black: 45, white: 225 };
const NARROWEST_RANGE = 40;
const SAMPLES = 100_000;
/** The share of pixels at each end that may be noise. */
const OUTLIERS = 0.001;

/** For red, green and blue. Stretching between them undoes dimming, haze and a night-light tint. */
export function levelsOf(pixels: Pixels): Levels[] {
  const levels = [0, 1, 2].map((channel) => rangeOf(pixels, channel));
  const isNormal = levels.every(
    ({ black, white }) => black <= NORMAL_RANGE.black && white >= NORMAL_RANGE.white,
  );
  const isBlank = levels.some(({ black, white }) => white - black < NARROWEST_RANGE);
  return isNormal || isBlank ? UNSTRETCHED : levels;
}

function rangeOf({ width, height, data }: Pixels, channel: number): Levels {
  const stride = Math.ceil((width * height) / SAMPLES);
  const total = Math.floor((width * height) / stride);
  const counts = new Int32Array(256);
  for (let sample = 0; sample < total; sample++) counts[data[sample * stride * 4 + channel]!]!++;
  const valueAt = (rank: number) => counts.findIndex((count) => (rank -= count) < 0);
  const skipped = Math.floor(OUTLIERS * total);
  return { black: valueAt(skipped), white: valueAt(total - 1 - skipped) };
}

export interface Point {
  x: number;
  y: number;
}

export const around = ({ x, y }: Point, radius: number, count: number): Point[] =>
  Array.from({ length: count }, (_, step) => {
    const angle = (2 * Math.PI * step) / count;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });

/**
 * An image seen in one theme, as if it were always dark ink on light paper. Values run from 0 to
 * 255, and are blended between pixels; a pixel's centre is at (0.5, 0.5).
 */
export class Plane {
  /** For each channel: what a byte is multiplied by, and what is then added. */
  private readonly gains: number[];
  private readonly offsets: number[];

  constructor(
    readonly pixels: Pixels,
    levels: Levels[],
    theme: 'light' | 'dark',
    /** How much taller it is than the image, so that oblong cells become square. */
    readonly stretch = 1,
  ) {
    const ends = levels.map(({ black, white }) =>
      theme === 'dark' ? { ink: white, paper: black } : { ink: black, paper: white },
    );
    this.gains = ends.map(({ ink, paper }) => 255 / (paper - ink));
    this.offsets = ends.map(({ ink, paper }) => (-255 * ink) / (paper - ink));
  }

  /** What a byte of the red (0), green (1) or blue (2) channel stands for. */
  valueOfByte(byte: number, channel: number): number {
    return byte * this.gains[channel]! + this.offsets[channel]!;
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.pixels.width && y < this.pixels.height * this.stretch;
  }

  lightness(x: number, y: number): number {
    return (
      0.3 * this.channel(x, y, 0) + 0.59 * this.channel(x, y, 1) + 0.11 * this.channel(x, y, 2)
    );
  }

  colour({ x, y }: Point): Rgb {
    return [this.channel(x, y, 0), this.channel(x, y, 1), this.channel(x, y, 2)];
  }

  /** How far from grey. Discs and walls are grey, and the player's line never is. */
  colourfulness({ x, y }: Point): number {
    const red = this.channel(x, y, 0);
    const green = this.channel(x, y, 1);
    const blue = this.channel(x, y, 2);
    return Math.max(red, green, blue) - Math.min(red, green, blue);
  }

  /** Low only for ink: a colour counts as light however deep it is. */
  paleness(point: Point): number {
    return this.lightness(point.x, point.y) + this.colourfulness(point);
  }

  /** In the channel where two points differ most. */
  difference(a: Point, b: Point): number {
    const gapIn = (channel: number) =>
      Math.abs(this.channel(a.x, a.y, channel) - this.channel(b.x, b.y, channel));
    return Math.max(gapIn(0), gapIn(1), gapIn(2));
  }

  private channel(x: number, y: number, channel: number): number {
    const { width, height, data } = this.pixels;
    const across = Math.max(0, Math.min(x - 0.5, width - 1.001));
    const down = Math.max(0, Math.min(y / this.stretch - 0.5, height - 1.001));
    const col = Math.floor(across);
    const row = Math.floor(down);
    const right = across - col;
    const below = down - row;
    const upper = (row * width + col) * 4 + channel;
    const lower = upper + width * 4;
    const top = data[upper]! * (1 - right) + data[upper + 4]! * right;
    const bottom = data[lower]! * (1 - right) + data[lower + 4]! * right;
    return this.valueOfByte(top * (1 - below) + bottom * below, channel);
  }
}

const COLOURED = 45;

export const isColoured = (plane: Plane, point: Point) => plane.colourfulness(point) > COLOURED;
