import { chromaOf, contrast, isVivid, type Colour } from '../../../engine/doors/core';
import { colourOf, selfAndAncestors } from '../dom';
import {
  besideColour,
  clipOf,
  colourIn,
  gradientPatches,
  matrixOf,
  pixels,
  split,
} from './css-values';
import {
  common,
  grow,
  heightOf,
  middleX,
  middleY,
  movedTo,
  rect,
  rectOf,
  thicknessOf,
  transform,
  widthOf,
  type Matrix,
  type Patch,
  type Rect,
} from './rect';

const SIDES = ['left', 'top', 'right', 'bottom'] as const;

/** How an element is shown. */
export interface Setting {
  /** Screen pixels to a CSS pixel. */
  scale: number;
  /** The quarter turns and flips that it and its ancestors come to. */
  posture: Matrix;
  backdrop: Colour;
}

export const UNTURNED: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/** Adds an element's own turn to its ancestors'. Its measured box allows for that, but its styles do not. */
export function turned(posture: Matrix, style: CSSStyleDeclaration): Matrix {
  const own = matrixOf(style, 0, 0);
  if (!own) return posture;
  const { a, b, c, d } = own.preMultiplySelf(posture);
  const isUpright = Math.abs(a) >= Math.abs(b);
  return isUpright
    ? { ...UNTURNED, a: Math.sign(a), d: Math.sign(d) }
    : { ...UNTURNED, a: 0, b: Math.sign(b), c: Math.sign(c), d: 0 };
}

/** A box's size in its own pixels, and the way from those to the screen's. */
function frameOf(box: Rect, { scale, posture }: Setting) {
  const width = (posture.a ? widthOf(box) : heightOf(box)) / scale;
  const height = (posture.a ? heightOf(box) : widthOf(box)) / scale;
  const [a, b, c, d] = [posture.a * scale, posture.b * scale, posture.c * scale, posture.d * scale];
  const e = middleX(box) - (a * width + c * height) / 2;
  const f = middleY(box) - (b * width + d * height) / 2;
  return { width, height, toScreen: { a, b, c, d, e, f } };
}

const placed = (patches: Patch[], toScreen: Matrix) =>
  patches.map((patch) => movedTo(patch, transform(patch, toScreen)));

/** What an HTML element paints, given where it is on screen. */
export function elementPatches(
  element: Element,
  style: CSSStyleDeclaration,
  box: Rect,
  setting: Setting,
): Patch[] {
  const { width, height, toScreen } = frameOf(box, setting);
  const patches = boxPatches(style, width, height, setting.backdrop, element.matches('td, th'));
  return placed(patches, toScreen);
}

/** Where a pseudo-element is, and what it paints. No call gives its box, so it is worked out. */
export function pseudoPatches(host: Element, style: CSSStyleDeclaration, setting: Setting) {
  const length = (name: string) => pixels(style.getPropertyValue(name));
  const trim = (side: string) =>
    style.boxSizing === 'border-box'
      ? 0
      : length(`border-${side}-width`) + length(`padding-${side}`);
  const width = length('width') + trim('left') + trim('right');
  const height = length('height') + trim('top') + trim('bottom');
  const isPlaced = style.position === 'absolute';
  const block = (isPlaced && containingBlock(host)) || host;
  const frame = frameOf(rectOf(block), setting);
  let toScreen = DOMMatrix.fromMatrix(frame.toScreen).translateSelf(
    isPlaced
      ? block.clientLeft + length('left') + length('margin-left')
      : (frame.width - width) / 2,
    isPlaced ? block.clientTop + length('top') + length('margin-top') : (frame.height - height) / 2,
  );
  const turn = matrixOf(style, width, height);
  if (turn) {
    const [x = 0, y = 0] = style.transformOrigin.split(' ').map(parseFloat);
    toScreen = toScreen.translate(x, y).multiply(turn).translate(-x, -y);
  }
  return {
    box: transform(rect(0, 0, width, height), toScreen),
    patches: placed(boxPatches(style, width, height, setting.backdrop), toScreen),
  };
}

function containingBlock(host: Element) {
  for (const each of selfAndAncestors(host)) {
    const { position, transform, translate, scale, filter } = getComputedStyle(each);
    if (position !== 'static' || [transform, translate, scale, filter].some((it) => it !== 'none'))
      return each;
  }
}

/** Background, shadows and borders, in the box's own pixels. An outline paints only where it thickens a bar. */
function boxPatches(
  style: CSSStyleDeclaration,
  width: number,
  height: number,
  backdrop: Colour,
  isTableCell = false,
): Patch[] {
  const whole = rect(0, 0, width, height);
  const widths = split(style.borderWidth, ' ').map(parseFloat);
  const [top = 0, right = top, bottom = top, left = right] = widths;
  const inner = rect(left, top, width - right, height - bottom);
  const isRound =
    Math.abs(width - height) < width / 5 &&
    pixels(style.borderTopLeftRadius.split(' ')[0], width) > width * 0.35;
  const clipped = style.backgroundClip === 'padding-box' && !isTableCell ? inner : whole;
  const fills = [
    { ...clipped, colour: colourOf(style.backgroundColor) },
    ...gradientPatches(style, inner),
  ].filter(({ colour }) => colour[3] > 0 && style.backgroundClip !== 'text');

  // A grey outline is the grid's own, or lifts the box off the page.
  const outlineIn = (outline: Colour): Patch[] =>
    outline[3] > 0 && isVivid(outline) ? [{ ...whole, colour: [0, 0, 0, 0], outline }] : [];

  const edging = (outside: Rect, inside: Rect, colourAt: (side: string) => string): Patch[] => {
    const strips = SIDES.flatMap((side, index) => {
      const strip = common(outside, { ...outside, [SIDES[(index + 2) % 4]!]: inside[side] });
      if (thicknessOf(strip) <= 0) return [];
      const colour = colourOf(colourAt(side));
      return colour[3] > 0 ? { ...strip, colour } : [];
    });
    if (strips.length < 4) return isRound && width > 12 ? [] : strips;
    if (isRound) return [{ ...outside, colour: [0, 0, 0, 0], isRound }];
    const weights = strips.map((strip) => thicknessOf(strip) * contrast(backdrop, strip.colour));
    const least = Math.min(...weights) + 0.01;
    const unevenFrame = weights.some((weight) => weight > least) ? Symbol() : undefined;
    const sides = strips.map((strip, at) => ({
      ...strip,
      isRing: weights[at]! <= least,
      unevenFrame,
    }));
    // Where some sides of a thick frame are walls, its own colour is the most vivid.
    const isThick = strips.every((strip) => thicknessOf(strip) >= 2);
    const [outline] = sides
      .filter(({ isRing }) => isThick || isRing)
      .map(({ colour }) => colour)
      .sort((a, b) => chromaOf(b) - chromaOf(a));
    return [...sides, ...outlineIn(outline!)];
  };

  const isBar = Math.min(width, height) <= 2;
  function outlinePatches(): Patch[] {
    // An outline of the style `auto` is the browser's own focus ring.
    if (style.outlineStyle === 'none' || (!isBar && style.outlineStyle === 'auto')) return [];
    const colour = colourOf(style.outlineColor);
    return isBar ? [{ ...grow(whole, pixels(style.outlineWidth)), colour }] : outlineIn(colour);
  }
  const shadows = split(style.boxShadow, ',').flatMap((shadow) => {
    const colour = colourIn(shadow);
    const [x = 0, y = 0, blur = 0, spread = 0] = besideColour(shadow).map((word) => pixels(word));
    if (!colour) return [];
    // A soft shadow is no bar. It may be a glow.
    if (blur >= Math.max(Math.abs(x), Math.abs(y), spread))
      return blur > 0 ? outlineIn(colourOf(colour)) : [];
    if (shadow.includes('inset')) return edging(inner, grow(inner, -spread, x, y), () => colour);
    const cast = grow(whole, spread, x, y);
    return isBar ? [{ ...cast, colour: colourOf(colour) }] : edging(cast, whole, () => colour);
  });
  const borders = widths.some(Boolean)
    ? edging(whole, inner, (side) => style.getPropertyValue(`border-${side}-color`))
    : [];
  const patches = [
    ...fills.map((fill) => ({ isRound, ...fill })),
    ...shadows,
    ...borders,
    ...outlinePatches(),
  ];
  const clip = clipOf(style, width, height);
  if (!clip) return patches;
  return patches
    .map((patch) => ({ ...patch, ...common(patch, clip), isRing: false }))
    .filter((patch) => thicknessOf(patch) > 0);
}
