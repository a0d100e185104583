import { clamp01, median } from './plane';

export type Colour = [red: number, green: number, blue: number];

/** In the channel where they differ most. */
export const gapBetween = (a: Colour, b: Colour) =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));

export const blend = (from: Colour, to: Colour, share: number): Colour => [
  from[0] + share * (to[0] - from[0]),
  from[1] + share * (to[1] - from[1]),
  from[2] + share * (to[2] - from[2]),
];

/** How far a colour is from every mix of two others, such as a soft edge between them shows. */
export function gapFromBlend(colour: Colour, from: Colour, to: Colour): number {
  let [along, length] = [0, 1e-6];
  for (let channel = 0; channel < 3; channel++) {
    const step = to[channel]! - from[channel]!;
    along += step * (colour[channel]! - from[channel]!);
    length += step * step;
  }
  return gapBetween(colour, blend(from, to, clamp01(along / length)));
}

export function medianColour(colours: Colour[]): Colour {
  const medianIn = (channel: number) => median(colours.map((colour) => colour[channel]!));
  return [medianIn(0), medianIn(1), medianIn(2)];
}

export const furthestFrom = (origin: Colour, colours: Colour[]) =>
  colours.reduce((best, each) =>
    gapBetween(each, origin) > gapBetween(best, origin) ? each : best,
  );

export const nearestTo = (origin: Colour, colours: Colour[]) =>
  colours.reduce((best, each) =>
    gapBetween(each, origin) < gapBetween(best, origin) ? each : best,
  );
