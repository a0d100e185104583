import shapes from './digit-shapes.json';
import { glyphOf, soften, type Glyph, type Patch } from './glyph';

const MARGIN = 3;
/** Passes of blur, from a sharp screenshot to a small, soft one. */
const SOFTNESS = [1, 4];
const made = new Map<number, Glyph[]>();

/** What a number can look like: in each font, sharp and blurred. */
export function templatesOf(number: number): Glyph[] {
  if (!made.has(number))
    made.set(
      number,
      shapes.fonts.flatMap(({ digits }) => softened(write(number, digits)).map(glyphOf)),
    );
  return made.get(number)!;
}

function softened(patch: Patch): Patch[] {
  const passes = [patch];
  while (passes.length <= SOFTNESS.at(-1)!) passes.push(soften(passes.at(-1)!));
  return SOFTNESS.map((count) => passes[count]!);
}

function write(number: number, font: { advance: number; pixels: string }[]): Patch {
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
