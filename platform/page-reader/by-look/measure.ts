import { rect, type Rect } from './rect';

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
