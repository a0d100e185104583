/** The shape of what is written in a cell, and how well it matches each number. */
import { mismatch, type Glyph, type SeenGlyph } from '../core/seen-grid';
import shapes from './digit-shapes.json';

/** A small grey picture of a number: 0 is background and 1 is stroke. */
interface Bitmap {
  width: number;
  height: number;
  values: Float32Array;
}

const SIZE = 16;
/** How many standard deviations of the strokes the shape spans each way. */
const SPAN = 2.1;

/** Normalises by moments, which unlike a bounding box are steady under blur and noise. */
export function glyphOf({ width, height, values }: Bitmap): Glyph {
  let [mass, sumX, sumY, sumXX, sumYY] = [1e-6, 0, 0, 0, 0];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const weight = values[y * width + x]! ** 2;
      mass += weight;
      sumX += weight * x;
      sumY += weight * y;
      sumXX += weight * x * x;
      sumYY += weight * y * y;
    }
  const [centreX, centreY] = [sumX / mass, sumY / mass];
  const spreadY = Math.sqrt(Math.max(sumYY / mass - centreY ** 2, 1));
  const spreadX = Math.sqrt(Math.max(sumXX / mass - centreX ** 2, 0.1));
  // A narrow 1 is not stretched to fill the square.
  const reachX = Math.max(spreadX, 0.55 * spreadY);

  const at = (x: number, y: number) =>
    x >= 0 && y >= 0 && x < width && y < height ? values[y * width + x]! : 0;
  const offset = (step: number) => ((2 * step + 1) / SIZE - 1) * SPAN;
  const shape = new Float32Array(SIZE * SIZE).map((_, index) => {
    const x = centreX + offset(index % SIZE) * reachX;
    const y = centreY + offset(Math.floor(index / SIZE)) * spreadY;
    const left = Math.floor(x);
    const top = Math.floor(y);
    const blend = (row: number) => at(left, row) * (left + 1 - x) + at(left + 1, row) * (x - left);
    return blend(top) * (top + 1 - y) + blend(top + 1) * (y - top);
  });
  const average = shape.reduce((total, value) => total + value) / shape.length;
  const norm = Math.sqrt(shape.reduce((total, value) => total + (value - average) ** 2, 1e-6));
  return { shape: shape.map((value) => (value - average) / norm), aspect: spreadX / spreadY };
}

/** One pass of a 1-2-1 filter each way. */
export function soften({ width, height, values }: Bitmap): Bitmap {
  function pass(from: Float32Array, stride: number) {
    const to = new Float32Array(from.length);
    for (let index = 0; index < from.length; index++) {
      const before = index >= stride ? from[index - stride]! : 0;
      const after = index + stride < from.length ? from[index + stride]! : 0;
      to[index] = (before + 2 * from[index]! + after) / 4;
    }
    return to;
  }
  return { width, height, values: pass(pass(values, 1), width) };
}

const MARGIN = 3;
/** Passes of blur, from a sharp screenshot to a small, soft one. */
const SOFTNESS = [1, 4];
const made = new Map<number, Glyph[]>();

/** What a number can look like: in each font, sharp and blurred. */
function templatesOf(number: number): Glyph[] {
  if (!made.has(number))
    made.set(
      number,
      shapes.fonts.flatMap(({ digits }) => softened(write(number, digits)).map(glyphOf)),
    );
  return made.get(number)!;
}

function softened(patch: Bitmap): Bitmap[] {
  const passes = [patch];
  while (passes.length <= SOFTNESS.at(-1)!) passes.push(soften(passes.at(-1)!));
  return SOFTNESS.map((count) => passes[count]!);
}

function write(number: number, font: { advance: number; pixels: string }[]): Bitmap {
  const digits = [...String(number)].map((digit) => font[Number(digit)]!);
  const width = digits.length * shapes.width + 2 * MARGIN;
  const height = shapes.height + 2 * MARGIN;
  const values = new Float32Array(width * height);
  let left = MARGIN;
  digits.forEach(({ advance, pixels }, place) => {
    if (place > 0) left += Math.round((digits[place - 1]!.advance + advance) / 2);
    [...pixels].forEach((coverage, pixel) => {
      values[
        (MARGIN + Math.floor(pixel / shapes.width)) * width + left + (pixel % shapes.width)
      ]! += parseInt(coverage, 16) / 15;
    });
  });
  return { width, height, values };
}

export const seenGlyph = (glyph: Glyph, isOnDisc: boolean): SeenGlyph => ({
  ...glyph,
  mismatch: (number) => Math.min(...templatesOf(number).map((each) => mismatch(glyph, each))),
  isOnDisc,
});
