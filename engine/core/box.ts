/** A rectangle on a page or in a picture. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function intersect(a: Box, b: Box): Box {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const width = Math.max(0, Math.min(a.left + a.width, b.left + b.width) - left);
  const height = Math.max(0, Math.min(a.top + a.height, b.top + b.height) - top);
  return { left, top, width, height };
}

/** Whether the middle of either box lies in the other. */
export function isSamePlace(a: Box, b: Box): boolean {
  const holdsMiddle = (outer: Box, { left, top, width, height }: Box) =>
    Math.abs(2 * (left - outer.left) + width - outer.width) < outer.width &&
    Math.abs(2 * (top - outer.top) + height - outer.height) < outer.height;
  return holdsMiddle(a, b) || holdsMiddle(b, a);
}

/** The box that lies at these shares of `outer`. */
export const placeIn = (outer: Box, shares: Box): Box => ({
  left: outer.left + shares.left * outer.width,
  top: outer.top + shares.top * outer.height,
  width: shares.width * outer.width,
  height: shares.height * outer.height,
});

export const sharesOf = (outer: Box, box: Box): Box => ({
  left: (box.left - outer.left) / outer.width,
  top: (box.top - outer.top) / outer.height,
  width: box.width / outer.width,
  height: box.height / outer.height,
});
