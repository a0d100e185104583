/** Rectangles on screen, and the patches of colour that fill them. */
import type { Colour } from '../../../engine/doors/core';

/** A box on screen by its four sides, as a `DOMRect` also is. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const rect = (left: number, top: number, right: number, bottom: number): Rect => ({
  left,
  top,
  right,
  bottom,
});

export const widthOf = ({ left, right }: Rect) => right - left;
export const heightOf = ({ top, bottom }: Rect) => bottom - top;
export const middleX = ({ left, right }: Rect) => (left + right) / 2;
export const middleY = ({ top, bottom }: Rect) => (top + bottom) / 2;
export const areaOf = (box: Rect) => widthOf(box) * heightOf(box);
export const thicknessOf = (box: Rect) => Math.min(widthOf(box), heightOf(box));
export const lengthOf = (box: Rect) => Math.max(widthOf(box), heightOf(box));

/** Swaps across and down, so that one piece of code serves upright and level edges. */
export const transpose = (box: Rect) => rect(box.top, box.left, box.bottom, box.right);

export const grow = (box: Rect, by: number, across = 0, down = 0) =>
  rect(
    box.left - by + across,
    box.top - by + down,
    box.right + by + across,
    box.bottom + by + down,
  );

export const holds = (box: Rect, x: number, y: number) =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

export const encloses = (outer: Rect, inner: Rect) =>
  holds(outer, inner.left, inner.top) && holds(outer, inner.right, inner.bottom);

export const overlaps = (a: Rect, b: Rect) =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

export const common = (a: Rect, b: Rect) =>
  rect(
    Math.max(a.left, b.left),
    Math.max(a.top, b.top),
    Math.min(a.right, b.right),
    Math.min(a.bottom, b.bottom),
  );

export const around = (boxes: Rect[]) =>
  boxes.reduce((a, b) =>
    rect(
      Math.min(a.left, b.left),
      Math.min(a.top, b.top),
      Math.max(a.right, b.right),
      Math.max(a.bottom, b.bottom),
    ),
  );

/** The six numbers of a flat `DOMMatrix`, which is itself slow to make and to read. */
export type Matrix = Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f', number>;

export function transform({ left, top, right, bottom }: Rect, { a, b, c, d, e, f }: Matrix): Rect {
  const fromX = a * left + c * top + e;
  const fromY = b * left + d * top + f;
  const toX = a * right + c * bottom + e;
  const toY = b * right + d * bottom + f;
  return rect(
    Math.min(fromX, toX),
    Math.min(fromY, toY),
    Math.max(fromX, toX),
    Math.max(fromY, toY),
  );
}

/** A typed array sorts with no call for each comparison. */
export const ascending = (values: number[]) => new Float64Array(values).sort();

/** The median of what needs no sorting. Of two middle items, the lower. */
export const middleOfSorted = <Item>(items: ArrayLike<Item>) => items[(items.length - 1) >> 1];

export const median = (values: number[]) => middleOfSorted(ascending(values)) ?? 0;

let measured: Map<Element, Rect> | undefined;

/** Where an element is on screen. A plain copy is much quicker to consult than a `DOMRect`. */
export function rectOf(element: Element): Rect {
  let box = measured?.get(element);
  if (box) return box;
  const { left, top, right, bottom } = element.getBoundingClientRect();
  box = rect(left, top, right, bottom);
  measured?.set(element, box);
  return box;
}

/** Nothing moves during one reading, so each element need be measured only once. */
export function measuringOnce<Result>(read: () => Result): Result {
  measured = new Map();
  try {
    return read();
  } finally {
    measured = undefined;
  }
}

export const viewRect = () => rect(0, 0, innerWidth, innerHeight);

/** A rectangle of one colour. All that a page paints is reduced to these. */
export interface Patch extends Rect {
  colour: Colour;
  isRound?: boolean;
  /** The box round a stroke at 45°, which paints only its diagonal. */
  isDiagonal?: boolean;
  /** The lightest side of a box that is edged all round. It belongs to a ring, and is no bar. */
  isRing?: boolean;
  /** The same for the four sides of a box whose sides are not all alike. */
  unevenFrame?: symbol;
  /** On a patch that paints nothing: the colour of the ring, outline or glow round it. */
  outline?: Colour;
}

export const movedTo = (patch: Patch, { left, top, right, bottom }: Rect): Patch => ({
  ...patch,
  left,
  top,
  right,
  bottom,
});
