/** Takes computed styles apart: lengths, clip paths, transforms and gradients. */
import type { Colour } from '../../../engine/doors/core';
import { colourOf } from '../dom';
import { around, grow, heightOf, rect, transpose, widthOf, type Patch, type Rect } from './rect';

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

const ANGLES: Record<string, number> = { 'to top': 0, 'to right': 90, 'to left': 270 };

/** What a box's background images paint, lowest first. `area` is its padding box. */
export function gradientPatches(style: CSSStyleDeclaration, area: Rect): Patch[] {
  const { backgroundImage } = style;
  if (backgroundImage === 'none') return [];
  const [width, height] = [widthOf(area), heightOf(area)];
  const layers = split(backgroundImage, ',').map((image, layer) => {
    if (!image.includes('gradient(')) return [];
    const valueOf = (list: string) => split(list, ',').at(layer % split(list, ',').length)!;
    const [across, down] = split(valueOf(style.backgroundSize), ' ');
    const side = (value = '', whole: number) => (/\d/.test(value) ? pixels(value, whole) : whole);
    const [tileWidth, tileHeight] = [side(across, width), side(down, height)];
    const offset = (list: string, room: number) => {
      const value = valueOf(list);
      return /^(right|bottom)/.test(value) ? room - pixels(value, room) : pixels(value, room);
    };
    const tile = grow(
      rect(0, 0, tileWidth, tileHeight),
      0,
      area.left + offset(style.backgroundPositionX, width - tileWidth),
      area.top + offset(style.backgroundPositionY, height - tileHeight),
    );
    const repeat = valueOf(style.backgroundRepeat);
    if (repeat === 'repeat-x') Object.assign(tile, { left: area.left, right: area.right });
    if (repeat === 'repeat-y') Object.assign(tile, { top: area.top, bottom: area.bottom });
    // A tile repeated both ways is a pattern, such as the grid's own lines.
    const isPattern = repeat === 'repeat' && (tileWidth < width - 1 || tileHeight < height - 1);
    return isPattern ? [] : (discOf(image, tile, style) ?? bandsOf(image, tile));
  });
  return layers.reverse().flat();
}

/** A round gradient with a hard stop is a disc on a ground. A clear disc shows the box's own colour. */
function discOf(image: string, tile: Rect, style: CSSStyleDeclaration): Patch[] | undefined {
  if (!image.startsWith('radial')) return undefined;
  const parts = split(image.slice(image.indexOf('(') + 1, -1), ',');
  const stops = parts.filter(colourIn);
  const edge = stops.findIndex((stop) => colourIn(stop) !== colourIn(stops[0]!));
  const side = widthOf(tile);
  const ray = parts[0]!.includes('-side') ? side / 2 : side / Math.SQRT2;
  const [inner, outer] = [
    besideColour(stops[edge - 1] ?? '').at(-1),
    besideColour(stops[edge] ?? '')[0],
  ];
  if (!inner || !outer || pixels(outer, ray) - pixels(inner, ray) > 0.05 * side) return undefined;
  const [fill, ground] = [stops[0]!, stops[edge]!].map((stop) => colourOf(colourIn(stop)!)) as [
    Colour,
    Colour,
  ];
  const colour = fill[3] > 0 ? fill : colourOf(style.backgroundColor);
  return [
    { ...tile, colour: ground },
    { ...grow(tile, pixels(inner, ray) - side / 2), colour, isRound: true },
  ];
}

/** A gradient with hard stops is its bands. A smooth one counts as one of its colours. */
function bandsOf(image: string, tile: Rect): Patch[] {
  const parts = split(image.slice(image.indexOf('(') + 1, -1), ',');
  const stops = parts.filter(colourIn);
  if (stops.length === 0) return [];
  const heading = parts[0]!.replace(/ ?in .*/, '');
  const degrees = ANGLES[heading] ?? (heading.endsWith('deg') ? parseFloat(heading) : 180);
  const angle = (degrees + 360) % 360;
  const turn = angle % 180 === 0 ? transpose : (box: Rect) => box;
  const { left, top, right, bottom } = turn(tile);
  const length = right - left;

  let reached = 0;
  const places = stops.flatMap((stop, index) => {
    const written = besideColour(stop).map((place) => pixels(place, length));
    return (written.length > 0 ? written : [(length * index) / (stops.length - 1)]).map((at) => ({
      colour: colourIn(stop)!,
      at: (reached = Math.min(length, Math.max(reached, at))),
    }));
  });
  const ends = [{ ...places[0]!, at: 0 }, ...places, { ...places.at(-1)!, at: length }];
  const bands = ends.flatMap(({ colour, at }, index) => {
    const before = ends[index - 1];
    if (before?.colour !== colour || before.at === at) return [];
    const isBackwards = angle === 0 || angle === 270;
    const [from, to] = isBackwards
      ? [right - at, right - before.at]
      : [left + before.at, left + at];
    return { ...turn(rect(from, top, to, bottom)), colour: colourOf(colour) };
  });
  if (image.startsWith('linear') && angle % 90 === 0 && bands.length > 0) return bands;
  const colours = places.map(({ colour }) => colourOf(colour));
  return [{ ...tile, colour: colours.sort((a, b) => b[3] - a[3])[0]! }];
}
