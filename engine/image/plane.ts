import type { Colour } from './colour';
import type { Levels } from './levels';
import type { Pixels } from './pixels';

export interface Point {
  x: number;
  y: number;
}

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]) => sum(values) / (values.length || 1);
export const clamp01 = (value: number) => Math.max(0, Math.min(1, value));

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
    return x >= 0 && y >= 0 && x < this.pixels.width && y < this.pixels.height;
  }

  lightness(x: number, y: number): number {
    return (
      0.3 * this.channel(x, y, 0) + 0.59 * this.channel(x, y, 1) + 0.11 * this.channel(x, y, 2)
    );
  }

  colour({ x, y }: Point): Colour {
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
    const down = Math.max(0, Math.min(y - 0.5, height - 1.001));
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
