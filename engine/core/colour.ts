/** Red, green, blue and alpha, each from 0 to 1. */
export type Colour = [number, number, number, number];

/** The opaque colour that results from painting one colour on another. */
export function paintOver(under: Colour, over: Colour): Colour {
  const mix = (channel: 0 | 1 | 2) => under[channel] + (over[channel] - under[channel]) * over[3];
  return [mix(0), mix(1), mix(2), 1];
}

/** How much a colour shows on an opaque one, from 0 to 1. */
export const contrast = (under: Colour, over: Colour) =>
  over[3] *
  Math.max(
    Math.abs(over[0] - under[0]),
    Math.abs(over[1] - under[1]),
    Math.abs(over[2] - under[2]),
  );

export const isAlike = (a: Colour, b: Colour) => contrast(a, b) < 0.05;

/** Whether two colours are of one hue, however light or strong. */
export function sharesHue(a: Colour, b: Colour): boolean {
  const hueOf = ([red, green, blue]: Colour) =>
    Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return Math.min(chromaOf(a), chromaOf(b)) > 0.04 && Math.cos(hueOf(a) - hueOf(b)) > 0.85;
}

/** From 0, for a grey, to 1. */
export const chromaOf = ([red, green, blue]: Colour) =>
  Math.max(red, green, blue) - Math.min(red, green, blue);

/** Whether a colour has a hue that anyone would name. */
export const isVivid = (colour: Colour) => chromaOf(colour) > 0.2;

/** The colour that stands out least from a background. That of a blank cell mostly does. */
export function mostSubdued(background: Colour, colours: Colour[]): Colour {
  const loudness = (colour: Colour) => 2 * chromaOf(colour) + contrast(background, colour);
  return colours.toSorted((a, b) => loudness(a) - loudness(b))[0] ?? background;
}

/** On the scale of the channels, whether that ends at 1 or at 255. */
export const lightnessOf = ([red, green, blue]: [number, number, number, number?]) =>
  0.3 * red + 0.59 * green + 0.11 * blue;

export const formatHex = (colour: Colour) =>
  `#${colour
    .slice(0, 3)
    .map((value) =>
      Math.round(255 * value)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;

/** From #rrggbb. */
export const parseHex = (hex: string) =>
  [...[1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255), 1] as Colour;
