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
