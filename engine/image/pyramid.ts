/** A picture at each scale, prepared for finding thin lines. Any grid's lines are thin at some scale. */
import type { Pixels } from './plane';

/** The picture at one scale. Each image has four bytes for a pixel. */
export interface Level extends Pixels {
  /** How many of the picture's pixels one of its own spans. */
  scale: number;
  /** Blurred along its rows, and along its columns. That joins up dashes, and quietens noise. */
  alongRows: Uint8Array;
  alongColumns: Uint8Array;
}

/** In pixels. A board of three cells needs this much. */
const SMALLEST_SIDE = 36;
/** To save time, full size is skipped above `whole` pixels, and any smaller level above `halved`. */
const MOST_PIXELS = { whole: 2.2e6, halved: 1e7 };
/** In pixels, each way. */
const BLUR = 2;

export function* pyramidOf(pixels: Pixels): Generator<Level> {
  for (let scale = 1; Math.min(pixels.width, pixels.height) >= SMALLEST_SIDE; scale *= 2) {
    const { width, height, data } = pixels;
    if (width * height <= MOST_PIXELS[scale === 1 ? 'whole' : 'halved']) {
      const [alongRows, alongColumns] = [blur(data, 4), blur(data, 4 * width)];
      yield { width, height, data, scale, alongRows, alongColumns };
    }
    pixels = halve(pixels);
  }
}

export function halve({ width: wide, height: tall, data: from }: Pixels): Pixels {
  const [width, height, row] = [wide >> 1, tall >> 1, 4 * wide];
  const data = new Uint8Array(4 * width * height);
  for (let y = 0, to = 0; y < height; y++)
    for (let x = 0, at = 2 * y * row; x < width; x++, at += 5, to++)
      for (let channel = 0; channel < 3; channel++, at++)
        data[to++] = (from[at]! + from[at + 4]! + from[at + row]! + from[at + row + 4]! + 2) >> 2;
  return { width, height, data };
}

function blur(from: Pixels['data'], step: number): Uint8Array {
  const to = new Uint8Array(from);
  const far = BLUR * step;
  for (let at = far; at < from.length - far; at++)
    to[at] =
      (from[at - far]! + from[at - step]! + from[at]! + from[at + step]! + from[at + far]! + 2) / 5;
  return to;
}

/** How far a pixel is lighter than two others, or darker than both, in the channel where that is most. Each is given by its first byte. */
export function ridgeAt(
  data: Pixels['data'],
  pixel: number,
  before: number,
  after: number,
): number {
  let most = 0;
  for (let channel = 0; channel < 3; channel++) {
    const a = data[pixel + channel]! - data[before + channel]!;
    const b = data[pixel + channel]! - data[after + channel]!;
    const height = a > 0 ? (a < b ? a : b) : a > b ? -a : -b;
    if (height > most) most = height;
  }
  return most;
}
