import { around, rect, type Rect } from './rect';

const COLOUR = /(?:rgba?|hsla?|color|(?:ok)?l(?:ab|ch))\([^()]*\)/;
const TERM = /(-?[\d.]+(?:e[+-]?\d+)?)(%|px)/g;

/** Splits a computed value at each `separator` that is outside brackets. */
export function split(value: string, separator: ',' | ' '): string[] {
  const parts = [''];
  let depth = 0;
  for (const letter of value) {
    depth += Number(letter === '(') - Number(letter === ')');
    if (letter === separator && depth === 0) parts.push('');
    else parts[parts.length - 1] += letter;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** A computed length in pixels: `4px`, `50%` of `whole`, or `calc(100% - 4px)`. */
export function pixels(value = '', whole = 0): number {
  let length = 0;
  for (const [, size, unit] of value.replaceAll(' ', '').matchAll(TERM))
    length += Number(size) * (unit === '%' ? whole / 100 : 1);
  return length;
}

export const colourIn = (value: string) => COLOUR.exec(value)?.[0];

/** The words of a shadow or a colour stop, other than its colour. */
export const besideColour = (value: string) => split(value.replace(COLOUR, ''), ' ');

/** The bounds of a box's clip path, if that has straight sides. */
export function clipOf({ clipPath }: CSSStyleDeclaration, width: number, height: number) {
  const [, shape, values = ''] = /^(inset|polygon)\((.*)\)/.exec(clipPath) ?? [];
  if (!shape) return undefined;
  if (shape === 'polygon') {
    const corners = split(values, ',').map((corner): Rect => {
      const [across, down] = split(corner, ' ');
      const [x, y] = [pixels(across, width), pixels(down, height)];
      return rect(x, y, x, y);
    });
    return around(corners);
  }
  const [top, right = top, bottom = top, left = right] = split(values.split(' round')[0]!, ' ');
  const [toRight, toBottom] = [pixels(right, width), pixels(bottom, height)];
  return rect(pixels(left, width), pixels(top, height), width - toRight, height - toBottom);
}

/** All of a box's transforms as one, or nothing if it has none. */
export function matrixOf(style: CSSStyleDeclaration, width: number, height: number) {
  const { translate, rotate, scale, transform } = style;
  if ([translate, rotate, scale, transform].every((value) => value === 'none')) return undefined;
  const [across, down] = split(translate, ' ');
  const [wider = 1, taller = wider] = scale === 'none' ? [] : scale.split(' ').map(Number);
  return new DOMMatrix()
    .translate(pixels(across, width), pixels(down, height))
    .rotate(parseFloat(rotate) || 0)
    .scale(wider, taller)
    .multiply(new DOMMatrix(transform));
}
