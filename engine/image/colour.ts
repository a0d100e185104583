/** Arithmetic on samples and on the colours of pixels. */
import type { Colour } from '../core/colour';

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]) => sum(values) / (values.length || 1);
export const clamp01 = (value: number) => Math.max(0, Math.min(1, value));

/** Each from 0 to 255. */
export type Rgb = [red: number, green: number, blue: number];

/** In the channel where they differ most. */
export const gapBetween = (a: Rgb, b: Rgb) =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));

export const blend = (from: Rgb, to: Rgb, share: number): Rgb => [
  from[0] + share * (to[0] - from[0]),
  from[1] + share * (to[1] - from[1]),
  from[2] + share * (to[2] - from[2]),
];

/** How far a colour is from every mix of two others, such as a soft edge between them shows. */
export function gapFromBlend(colour: Rgb, from: Rgb, to: Rgb): number {
  let [along, length] = [0, 1e-6];
  for (let channel = 0; channel < 3; channel++) {
    const step = to[channel]! - from[channel]!;
    along += step * (colour[channel]! - from[channel]!);
    length += step * step;
  }
  return gapBetween(colour, blend(from, to, clamp01(along / length)));
}

export function medianColour(colours: Rgb[]): Rgb {
  const medianIn = (channel: number) => median(colours.map((colour) => colour[channel]!));
  return [medianIn(0), medianIn(1), medianIn(2)];
}

export const furthestFrom = (origin: Rgb, colours: Rgb[]) =>
  colours.reduce((best, each) =>
    gapBetween(each, origin) > gapBetween(best, origin) ? each : best,
  );

export const nearestTo = (origin: Rgb, colours: Rgb[]) =>
  colours.reduce((best, each) =>
    gapBetween(each, origin) < gapBetween(best, origin) ? each : best,
  );

export const toColour = ([red, green, blue]: Rgb): Colour => [
  red / 255,
  green / 255,
  blue / 255,
  1,
];
