import { intersect, type Box } from '../../engine/doors/core';
import { schemeBehind } from './paint';

const EVERYWHERE: Box = { left: -1e6, top: -1e6, width: 2e6, height: 2e6 };

/** The part of this frame that is on screen. A guest frame can be taller than the window. */
export function viewportBox(): Box {
  const { clientWidth, clientHeight } = document.documentElement;
  const height = document.compatMode === 'BackCompat' ? innerHeight : clientHeight;
  const own = { left: 0, top: 0, width: clientWidth, height };
  const frame = window.frameElement?.getBoundingClientRect();
  if (!frame) return own;
  return intersect(own, {
    left: -frame.left,
    top: -frame.top,
    width: parent.innerWidth,
    height: parent.innerHeight,
  });
}

/** Gives a quick way to measure the area to which an element's scrolling ancestors confine it. */
export function clipperOf(element: Element): () => Box {
  const clippers: Element[] = [];
  for (
    let each = element.parentElement;
    each && each !== document.body;
    each = each.parentElement
  ) {
    if (getComputedStyle(each).overflow !== 'visible') clippers.push(each);
  }
  return () =>
    clippers.reduce((box, each) => intersect(box, each.getBoundingClientRect()), EVERYWHERE);
}

/** Where a board is, for the overlay to follow. `holder` is the element that it lies in. */
export function anchorTo(holder: Element, measure = (): Box => holder.getBoundingClientRect()) {
  let clip: (() => Box) | undefined;
  return {
    holder,
    measure,
    clip: () => (clip ??= clipperOf(holder))(),
    scheme: () => schemeBehind(holder),
  };
}

export type Anchor = ReturnType<typeof anchorTo>;
