import { rgbaOf } from '../paint';
import type { Rect } from './rect';

/** Red, green, blue and alpha, each from 0 to 1. */
export type Colour = [number, number, number, number];

/** A rectangle of one colour. All that a page paints is reduced to these. */
export interface Patch extends Rect {
  colour: Colour;
  isRound?: boolean;
  /** The least side of a box edged all round. Every cell has a way in, so it is no wall. */
  isRing?: boolean;
}

/** A patch in another place. A reading makes hundreds, and spreading each is far slower. */
export const movedTo = (
  { colour, isRound, isRing }: Patch,
  { left, top, right, bottom }: Rect,
): Patch => ({ left, top, right, bottom, colour, isRound, isRing });

export function colourOf(notation: string, opacity = 1): Colour {
  const [red, green, blue, alpha] = rgbaOf(notation);
  return [red! / 255, green! / 255, blue! / 255, (alpha! / 255) * opacity];
}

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
